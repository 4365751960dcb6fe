// What a Fluent file holds, for the catalogue's types and its tests.

import { readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';

/** @typedef {import('@fluent/syntax').Pattern} Pattern */

class Variables extends Visitor {
  /** @type {Set<string>} */
  all = new Set();
  /** @type {Set<string>} those that are written out, and do not only choose a variant */
  shown = new Set();

  /** @param {import('@fluent/syntax').Placeable} node */
  visitPlaceable(node) {
    if (node.expression.type === 'VariableReference') this.shown.add(node.expression.id.name);
    this.genericVisit(node);
  }

  /** @param {import('@fluent/syntax').VariableReference} node */
  visitVariableReference(node) {
    this.all.add(node.id.name);
  }
}

/**
 * Each message by its id, and each attribute as `id.name`. It throws at a fault of syntax.
 * @param {string} file
 * @returns {Map<string, { variables: string[], shown: string[] }>}
 */
export function readMessages(file) {
  const messages = new Map();
  /** @type {(id: string, pattern: Pattern) => void} */
  const add = (id, pattern) => {
    if (messages.has(id)) throw new Error(`${file} has ${id} twice.`);
    const found = new Variables();
    found.visit(pattern);
    messages.set(id, { variables: [...found.all], shown: [...found.shown] });
  };
  for (const entry of parse(readFileSync(file, 'utf8'), {}).body) {
    if (entry.type === 'Junk')
      throw new Error(`${file}: ${entry.annotations[0]?.message}, in:\n${entry.content}`);
    if (entry.type !== 'Message') continue;
    if (entry.value) add(entry.id.name, entry.value);
    for (const { id, value } of entry.attributes) add(`${entry.id.name}.${id.name}`, value);
  }
  return messages;
}
