// Fails if modules import each other, directly or in a ring. A module counts with all that is
// inside it, so two folders may not import each other either.

import { existsSync, readdirSync } from 'node:fs';
import { pageImports } from './imports/page.js';
import { rustImports } from './imports/rust.js';
import { fail } from './run.js';

/**
 * @typedef {object} Import
 * @property {string[]} from a module, as the names that lead to it
 * @property {string[]} to
 * @property {string} evidence where to find the import
 */

/**
 * Each import as one between siblings. Those between a module and its own parts are left out.
 * @param {Import[]} imports
 * @returns {Map<string, Map<string, string>>} for each module, those it imports, with evidence
 */
function siblingGraph(imports) {
  const graph = new Map();
  for (const { from, to, evidence } of imports) {
    const fork = from.findIndex((name, depth) => name !== to[depth]);
    if (fork === -1 || fork === to.length) continue;
    const [importer, imported] = [from, to].map((path) => path.slice(0, fork + 1).join('/'));
    graph.set(importer, (graph.get(importer) ?? new Map()).set(imported, evidence));
  }
  return graph;
}

/** @param {string} start */
function reachable(start) {
  const found = new Set(graph.get(start)?.keys());
  for (const module of found) {
    for (const next of graph.get(module)?.keys() ?? []) found.add(next);
  }
  return found;
}

/** @param {string[]} ring */
function describe(ring) {
  const evidence = ring.flatMap((module) =>
    [...(graph.get(module) ?? [])].filter(([to]) => ring.includes(to)).map(([, where]) => where),
  );
  return [`These import each other: ${ring.join(', ')}`, ...evidence].join('\n  ');
}

const crateRoots = [...readdirSync('crates').map((crate) => `crates/${crate}`), 'src-tauri']
  .flatMap((crate) => [`${crate}/src/lib.rs`, `${crate}/src/main.rs`])
  .filter(existsSync);
const graph = siblingGraph([...crateRoots.flatMap(rustImports), ...pageImports('ui/src')]);

const rings = [...graph.keys()]
  .map((module) => [...reachable(module)].filter((other) => reachable(other).has(module)).sort())
  .filter((ring) => ring.length > 0);

if (rings.length > 0) fail([...new Set(rings.map(describe))].join('\n\n'));
