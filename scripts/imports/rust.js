// Which modules of a crate use which, with each path followed through re-exports to the module
// that defines the item. Tests and `deprecated.rs` are left out. The source must be as rustfmt leaves it.

import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/**
 * @typedef {object} Module
 * @property {string} file
 * @property {string[]} path the crate's folder, then the names that lead to the module
 * @property {string} code without comments, strings and tests
 * @property {Module | undefined} parent
 * @property {Map<string, Module>} children
 * @property {{ path: string[], name: string }[]} uses a glob has the name `*`
 */

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
const TEST_ITEM = /^( *)#\[(?:cfg\(test\)|test)\]\n(?:\1#.*\n)*(?:.*[;}]$|[\s\S]*?^\1\}.*)/gm;
const USE = /\buse\s+([^;<]+);/g;
const PATH_IN_CODE = /(?<!pub\(in )\b(?:crate|super)(?:::\w+)+/g;

/**
 * @param {string} root the crate's `lib.rs` or `main.rs`
 * @returns {import('../check-imports.js').Import[]}
 */
export function rustImports(root) {
  const folder = posix.dirname(root);
  return withDescendants(read(root, [folder], undefined)).flatMap((module) =>
    pathsIn(module).flatMap((path) => {
      const definer = resolve(module, path);
      const evidence = `${module.file} uses ${path.join('::')}`;
      return definer ? [{ from: module.path, to: definer.path, evidence }] : [];
    }),
  );
}

/**
 * @param {string} file
 * @param {string[]} path
 * @param {Module | undefined} parent
 */
function read(file, path, parent) {
  const code = readFileSync(file, 'utf8').replace(COMMENT_OR_LITERAL, '').replace(TEST_ITEM, '');
  const uses = [...code.matchAll(USE)].flatMap(([, tree = '']) => leaves(tree));
  /** @type {Module} */
  const module = { file, path, code, parent, uses, children: new Map() };
  for (const [, name = ''] of code.matchAll(/\bmod (\w+);/g)) {
    const stem = [...path, name].join('/');
    const child = existsSync(`${stem}.rs`) ? `${stem}.rs` : `${stem}/mod.rs`;
    module.children.set(name, read(child, [...path, name], module));
  }
  return module;
}

/**
 * @param {Module} module
 * @returns {Module[]}
 */
function withDescendants(module) {
  if (module.path.at(-1) === 'deprecated') return [];
  return [module, ...[...module.children.values()].flatMap(withDescendants)];
}

/**
 * Flattens a tree such as `crate::{a::{self, B as C}, d::*}`.
 * @param {string} tree
 */
function leaves(tree) {
  /** @type {string[][]} */
  const prefixes = [[]];
  const found = [];
  for (const [, text = '', alias, end] of tree.matchAll(/([\w:*]+)(?: as (\w+))?(\{)?|\}/g)) {
    const path = [...(prefixes.at(-1) ?? []), ...text.split('::').filter(Boolean)];
    if (!text) prefixes.pop();
    else if (end) prefixes.push(path);
    else {
      if (path.at(-1) === 'self') path.pop();
      found.push({ path, name: alias ?? path.at(-1) ?? '' });
    }
  }
  return found;
}

/**
 * A glob stands for each word of the module, since any of them may have come through it.
 * @param {Module} module
 */
function pathsIn({ code, uses }) {
  const words = [...new Set(code.match(/\w+/g))];
  const imported = uses.flatMap(({ path, name }) =>
    name === '*' ? words.map((word) => [...path.slice(0, -1), word]) : [path],
  );
  const spelledOut = code.replace(USE, '').match(PATH_IN_CODE) ?? [];
  return [...imported, ...spelledOut.map((path) => path.split('::'))];
}

/**
 * The module that a path leads to, or nothing if it leaves the crate.
 * @param {Module | undefined} module where the path is written
 * @param {string[]} path
 * @param {Set<object>} followed the `use`s on the way here, because globs may go round
 * @returns {Module | undefined}
 */
function resolve(module, [name, ...rest], followed = new Set()) {
  if (!module || name === undefined) return module;
  if (name === 'crate' && module.parent) return resolve(module.parent, [name, ...rest], followed);
  if (name === 'crate' || name === 'self') return resolve(module, rest, followed);
  if (name === 'super') return resolve(module.parent, rest, followed);
  if (module.children.has(name)) return resolve(module.children.get(name), rest, followed);

  const definition = `^(pub\\(.*?\\) )?(\\w+ )*(struct|enum|type|trait|fn|const|static|mod) ${name}\\b`;
  if (new RegExp(definition, 'm').test(module.code)) return module;

  for (const use of module.uses.filter((use) => [name, '*'].includes(use.name))) {
    if (followed.has(use)) continue;
    const path = use.name === '*' ? [...use.path.slice(0, -1), name] : use.path;
    const definer = resolve(module, [...path, ...rest], new Set(followed).add(use));
    if (definer) return definer;
  }
  return undefined;
}
