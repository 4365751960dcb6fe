// Turns rustdoc's JSON into a program that uses all of an API, and compiles only while that API holds.

import { fail } from '../run.js';

/** @typedef {any} Doc A part of rustdoc's JSON, which has no published TypeScript types. */

const FORMAT_VERSION = 57;
const UNSTABLE_TRAITS = ['Freeze', 'StructuralPartialEq', 'TrivialClone', 'UnsafeUnpin'];
const PRELUDE = /^(Box|Clone|Copy|Default|Eq|Option|PartialEq|Result|Send|String|Sync|Unpin|Vec)$/;
/** Rustdoc says where an item is defined, which may be a private module. These are the public names. */
const FOREIGN_PATHS = /** @type {const} */ ([
  [/^serde_core::de::Deserialize(Owned)?$/, 'serde::de::DeserializeOwned'],
  [/^(serde|clap)_(?:core|builder)::.*(::\w+)$/, '$1$2'],
  [/^alloc::collections::.*(::\w+)$/, 'std::collections$1'],
  [/^(?:core|alloc|std)(::\w+).*(::\w+)$/, 'std$1$2'],
  [/^(\w+).*(::\w+)$/, '$1$2'],
]);

const HEADER = `//! Uses every item that the last release exports, as a program written against it might.
//! It is only compiled, never run. Written by \`scripts/released/record.js\`: do not edit.

#![allow(warnings, unreachable_pub, clippy::all)]
`;

/**
 * @param {Doc[]} crates
 * @returns {string} Rust source
 */
export function apiProgram(crates) {
  /** @type {Map<string, string>} */
  const publicPaths = new Map();
  for (const crate of crates) {
    if (crate.format_version !== FORMAT_VERSION) {
      fail(`This script reads rustdoc's format ${FORMAT_VERSION}, not ${crate.format_version}.`);
    }
    for (const { path, id } of exportsOf(crate)) {
      if (crate.index[id]) publicPaths.set(crate.paths[id].path.join('::'), path);
    }
  }
  const modules = crates.map((crate) => {
    const name = shortName(crate);
    const writer = new Writer(crate, publicPaths);
    const uses = exportsOf(crate).flatMap(({ path, id }) => writer.item(path, id));
    return `use ferromino_${name} as ${name};\nmod uses_${name} {\nuse super::*;\n\n${uses.join('\n')}\n}\n`;
  });
  return [HEADER, ...modules].join('\n');
}

/** @param {Doc} crate */
const shortName = (crate) => crate.index[crate.root].name.replace('ferromino_', '');

/**
 * Rustdoc writes an enum as a string, or as an object with one key.
 * @param {Doc} tagged
 * @returns {[string, Doc]}
 */
function open(tagged) {
  if (typeof tagged === 'string') return [tagged, null];
  return Object.entries(tagged)[0] ?? fail('Rustdoc wrote an empty object.');
}

/** @param {string[]} list */
const angled = (list) => (list.length > 0 ? `<${list.join(', ')}>` : '');

/**
 * @param {Doc} crate
 * @returns {{ path: string, id: number }[]}
 */
function exportsOf(crate, module = crate.root, prefix = shortName(crate)) {
  return crate.index[module].inner.module.items.flatMap((/** @type {number} */ member) => {
    const { use } = crate.index[member].inner;
    const { id, name } = use ?? crate.index[member];
    if (use?.is_glob) return exportsOf(crate, id, prefix);
    const path = `${prefix}::${name}`;
    return crate.index[id]?.inner.module ? exportsOf(crate, id, path) : [{ path, id }];
  });
}

class Writer {
  /** What `Self` stands for. */
  self = '';
  /** What a reference without a lifetime is given. */
  elided = '';

  /**
   * @param {Doc} crate
   * @param {Map<string, string>} publicPaths by the path of the definition
   */
  constructor(crate, publicPaths) {
    this.crate = crate;
    this.publicPaths = publicPaths;
  }

  /**
   * @param {string} path
   * @param {number} id
   * @returns {string[]} Rust items
   */
  item(path, id) {
    const name = path.split('::').slice(1).join('_');
    const uses = this.uses(name, path, id);
    const gate = path.startsWith('robot::tuning::') ? '#[cfg(feature = "tuning")]\n' : '';
    return uses.map((use) => gate + use);
  }

  /**
   * @param {string} name
   * @param {string} path
   * @param {number} id
   */
  uses(name, path, id) {
    const isOfAnotherCrate = !this.crate.index[id];
    if (isOfAnotherCrate) return [`fn ${name}(it: ${path}) -> ${this.path({ id })} { it }`];
    const [kind, item] = open(this.crate.index[id].inner);
    if (kind === 'function') return [this.function(name, path, item, [])];
    if (kind === 'constant') return [`const _: ${this.type(item.type)} = ${path};`];
    if (kind === 'type_alias') return [`fn ${name}(it: ${path}) -> ${this.type(item.type)} { it }`];
    if (kind !== 'struct' && kind !== 'enum') fail(`${path}: cannot yet use a ${kind}.`);

    const body = kind === 'struct' ? this.struct(path, item) : this.enum(path, item);
    if (body && item.generics.params.length > 0) fail(`${path}: cannot yet use generic fields.`);
    /** @type {Doc[]} */
    const impls = item.impls.map((/** @type {number} */ id) => this.crate.index[id].inner.impl);
    return [
      ...(body ? [`fn ${name}(it: ${path}) { ${body} }`] : []),
      ...this.traits(name, impls),
      ...impls.filter((impl) => !impl.trait).flatMap((impl) => this.members(name, impl)),
    ];
  }

  /**
   * A pattern without `..` stops compiling when a field is added.
   * @param {string} path
   * @param {Doc} struct
   */
  struct(path, struct) {
    const { pattern, checks, isWhole } = this.fields(path, struct.kind);
    return isWhole || checks ? `let ${pattern} = it; ${checks}` : '';
  }

  /**
   * @param {string} path
   * @param {Doc} enumeration
   */
  enum(path, enumeration) {
    /** @type {Doc[]} */
    const variants = enumeration.variants.map((/** @type {number} */ id) => this.crate.index[id]);
    const isPlain = variants.every(({ inner }) => inner.variant.kind === 'plain');
    let number = -1;
    const arms = variants.map(({ name, inner: { variant } }) => {
      const { pattern, checks } = this.fields(`${path}::${name}`, variant.kind);
      number = Number(variant.discriminant?.value ?? number + 1);
      const cast = `const _: () = assert!(${pattern} as isize == ${number});`;
      return `${pattern} => { ${isPlain ? cast : checks} }`;
    });
    if (this.isOpen(path)) arms.push('_ => {}');
    // A type alias cannot stand in for an enum whose variants are imported.
    return `{ use ${path}::*; } match it { ${arms.join('\n')} }`;
  }

  /** @param {string} path of a type or a variant */
  isOpen(path) {
    return exportsOf(this.crate).some((type) => {
      const item = this.crate.index[type.id];
      const variants = item?.inner.enum?.variants ?? [];
      const variant = variants
        .map((/** @type {number} */ id) => this.crate.index[id])
        .find((/** @type {Doc} */ { name }) => path === `${type.path}::${name}`);
      return (type.path === path ? item : variant)?.attrs.includes('non_exhaustive');
    });
  }

  /**
   * @param {string} path of a struct or a variant
   * @param {Doc} layout
   */
  fields(path, layout) {
    const [kind, inner] = open(layout);
    if (!inner) return { pattern: path, checks: '', isWhole: true };
    /** @type {(number | null)[]} */
    const ids = kind === 'tuple' ? inner : inner.fields;
    const fields = ids.filter((id) => id !== null).map((id) => this.crate.index[id]);
    const isWhole = !inner.has_stripped_fields && !ids.includes(null) && !this.isOpen(path);
    const local = (/** @type {Doc} */ { name }) => (kind === 'tuple' ? `field_${name}` : name);
    const checks = fields.map((field) => this.field(local(field), field)).join(' ');
    if (kind === 'tuple' && isWhole) {
      return { pattern: `${path}(${fields.map(local).join(', ')})`, checks, isWhole };
    }
    const bound = fields.map((f) => (kind === 'tuple' ? `${f.name}: ${local(f)}` : local(f)));
    const pattern = `${path} { ${[...bound, ...(isWhole ? [] : ['..'])].join(', ')} }`;
    return { pattern, checks, isWhole };
  }

  /**
   * A struct that is not exported can still be read, out of an `Option` or a `Vec` that is.
   * @param {string} place
   * @param {Doc} field
   * @returns {string}
   */
  field(place, { inner: { struct_field: type } }) {
    const check = `let _: ${this.type(type)} = ${place};`;
    const element = type.resolved_path?.args?.angle_bracketed.args[0]?.type?.resolved_path;
    const unnamed = element && this.path(element) === '_' && this.crate.index[element.id];
    /** @type {Doc[]} */
    const fields = (unnamed?.inner?.struct?.kind.plain?.fields ?? []).map(
      (/** @type {number} */ id) => this.crate.index[id],
    );
    const checks = fields.map((field) => this.field(`it.${field.name}`, field));
    return checks.length > 0 ? `${check} for it in ${place} { ${checks.join(' ')} }` : check;
  }

  /**
   * @param {string} name
   * @param {Doc[]} impls
   */
  traits(name, impls) {
    /** @type {Map<string, string[]>} */
    const bySignature = new Map();
    for (const impl of impls) {
      if (!impl.trait || impl.blanket_impl || impl.is_negative) continue;
      if (UNSTABLE_TRAITS.includes(this.crate.paths[impl.trait.id].path.at(-1))) continue;
      const generics = this.generics(impl.generics).filter((generic) => generic !== "'de");
      const signature = `${angled(generics)}(it: ${this.type(impl.for)})`;
      bySignature.set(signature, [...(bySignature.get(signature) ?? []), this.implemented(impl)]);
    }
    return [...bySignature].map(
      ([signature, traits], index) =>
        `fn ${name}_traits_${index}${signature} -> impl ${traits.sort().join(' + ')} { it }`,
    );
  }

  /**
   * The trait of an `impl`, with its error type if it has one.
   * @param {Doc} impl
   */
  implemented(impl) {
    const trait = this.path({ id: impl.trait.id });
    if (trait === 'serde::de::DeserializeOwned') return trait;
    const errors = impl.items
      .map((/** @type {number} */ id) => this.crate.index[id])
      .filter((/** @type {Doc} */ item) => /^Err(or)?$/.test(item.name))
      .map((/** @type {Doc} */ item) => `${item.name} = ${this.type(item.inner.assoc_type.type)}`);
    return trait + angled([...this.arguments(impl.trait.args?.angle_bracketed), ...errors]);
  }

  /**
   * @param {string} owner
   * @param {Doc} impl
   * @returns {string[]}
   */
  members(owner, impl) {
    this.self = this.type(impl.for);
    const generics = this.generics(impl.generics);
    return impl.items.map((/** @type {number} */ id) => {
      const { name, inner } = this.crate.index[id];
      const [user, path] = [`${owner}_${name}`, `<${this.self}>::${name}`];
      if (inner.function) return this.function(user, path, inner.function, generics);
      this.elided = "'static ";
      const type = this.type(inner.assoc_const.type);
      this.elided = '';
      return `const fn ${user}${angled(generics)}() -> ${type} { ${path} }`;
    });
  }

  /**
   * A function with the released signature, which calls today's.
   * @param {string} name
   * @param {string} path
   * @param {Doc} function
   * @param {string[]} outerGenerics
   */
  function(name, path, { sig, generics, header }, outerGenerics) {
    if (generics.where_predicates.length > 0) fail(`${path}: cannot yet use a where clause.`);
    /** @type {[string, Doc][]} */
    const inputs = sig.inputs;
    const types = inputs.map(([, type]) => this.type(type));
    const own = this.generics(generics);
    const all = [...outerGenerics, ...own];
    const lends = inputs[0]?.[0] === 'self' && /&|'_/.test(sig.output ? this.type(sig.output) : '');
    this.elided = lends && inputs[0]?.[1].borrowed_ref?.lifetime === null ? "'this " : '';
    if (this.elided) {
      all.unshift("'this");
      types[0] = this.type(inputs[0]?.[1]);
    }
    const output = sig.output ? ` -> ${this.type(sig.output)}` : '';
    this.elided = '';

    const names = inputs.map(([name], index) =>
      /^(?!self$)[a-z]\w*$/.test(name) ? name : `_${index}`,
    );
    const parameters = names.map((name, index) => `${name}: ${types[index]}`).join(', ');
    const given = own.flatMap((generic) => generic.match(/^(?:const )?(\w+)/)?.[1] ?? []);
    const call = `${path}${given.length > 0 ? `::${angled(given)}` : ''}(${names.join(', ')})`;
    return `${header.is_const ? 'const ' : ''}fn ${name}${angled(all)}(${parameters})${output} { ${call} }`;
  }

  /**
   * @param {Doc} generics
   * @returns {string[]}
   */
  generics({ params }) {
    return params.flatMap((/** @type {Doc} */ { name, kind }) => {
      if (kind.const) return `const ${name}: ${this.type(kind.const.type)}`;
      if (kind.type?.is_synthetic) return [];
      return kind.type ? `${name}: ${this.bounds(kind.type.bounds)}` : name;
    });
  }

  /** @param {Doc[]} bounds */
  bounds(bounds) {
    const written = bounds.map((bound) => {
      if (bound.use) return `use<${bound.use.map((/** @type {Doc} */ one) => open(one)[1])}>`;
      return (
        bound.outlives?.replace("'_", this.elided || "'_") ?? this.path(bound.trait_bound.trait)
      );
    });
    return written.join(' + ');
  }

  /**
   * @param {Doc} type
   * @returns {string}
   */
  type(type) {
    const [kind, inner] = open(type);
    switch (kind) {
      case 'primitive':
        return inner === 'never' ? '!' : inner;
      case 'generic':
        return inner === 'Self' ? this.self : inner;
      case 'resolved_path':
        return this.path(inner);
      case 'tuple':
        return `(${inner.map((/** @type {Doc} */ part) => `${this.type(part)},`).join(' ')})`;
      case 'slice':
        return `[${this.type(inner)}]`;
      case 'array':
        return `[${this.type(inner.type)}; ${inner.len}]`;
      case 'borrowed_ref': {
        const lifetime = inner.lifetime ? `${inner.lifetime} ` : this.elided;
        const target = this.type(inner.type);
        const grouped = target.includes(' + ') ? `(${target})` : target;
        return `&${lifetime}${inner.is_mutable ? 'mut ' : ''}${grouped}`;
      }
      case 'impl_trait':
        return `impl ${this.bounds(inner)}`;
      case 'dyn_trait': {
        const traits = inner.traits.map((/** @type {Doc} */ { trait }) => this.path(trait));
        return `dyn ${traits.concat(inner.lifetime ?? []).join(' + ')}`;
      }
      default:
        return fail(`Cannot yet write a type of the kind ${kind}.`);
    }
  }

  /**
   * The public name of a type or a trait, or `_` if it has none.
   * @param {Doc} reference
   * @returns {string}
   */
  path({ id, args }) {
    const parts = this.crate.paths[id].path;
    const defined = parts.join('::');
    let name = this.publicPaths.get(defined) ?? '_';
    if (!defined.startsWith('ferromino_')) {
      const [pattern, replacement] = FOREIGN_PATHS.find(([p]) => p.test(defined)) ?? fail(defined);
      name = defined.replace(pattern, replacement);
      if (name.startsWith('std::') && PRELUDE.test(parts.at(-1))) name = parts.at(-1);
    }
    if (!args?.parenthesized) return name + angled(this.arguments(args?.angle_bracketed));
    const { inputs, output } = args.parenthesized;
    const taken = inputs.map((/** @type {Doc} */ input) => this.type(input));
    return `${name}(${taken.join(', ')})${output ? ` -> ${this.type(output)}` : ''}`;
  }

  /**
   * @param {Doc} list what stands between angle brackets
   * @returns {string[]}
   */
  arguments({ args, constraints } = { args: [], constraints: [] }) {
    const lifetime = (/** @type {string} */ name) => (name === "'_" && this.elided.trim()) || name;
    return [
      ...args.map((/** @type {Doc} */ one) =>
        one.type ? this.type(one.type) : (one.const?.expr ?? lifetime(one.lifetime)),
      ),
      ...constraints.map(
        (/** @type {Doc} */ { name, binding }) => `${name} = ${this.type(binding.equality.type)}`,
      ),
    ];
  }
}
