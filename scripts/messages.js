// Writes the ids and the variables of the English messages, from which the page's catalogue gets
// its shape and its types. With --check it writes nothing, and fails if that file is out of date.

import { readFileSync, writeFileSync } from 'node:fs';
import { readMessages } from './fluent.js';
import { fail } from './run.js';

const FILE = 'ui/src/bindings/messages.ts';
const HEADER = '// Generated from `ui/locales/en.ftl` by `npm run messages`.';

/** @typedef {{ [name: string]: Tree | string[] }} Tree */

/** @type {Tree} */
const tree = {};
for (const [id, { variables }] of readMessages('ui/locales/en.ftl')) {
  const [message = '', ...attribute] = id.split('.');
  const path = [...message.split('-'), ...attribute];
  const name = path.pop() ?? '';
  let group = tree;
  for (const step of path) {
    group[step] ??= {};
    if (Array.isArray(group[step])) fail(`${id} is inside another message.`);
    group = /** @type {Tree} */ (group[step]);
  }
  if (name in group) fail(`${id} has the name of another message, or of a group.`);
  group[name] = variables;
}

const groups = Object.entries(tree).map(([name, it]) => `  ${name}: ${JSON.stringify(it)},`);
const fresh = `${HEADER}\n\nexport const MESSAGES = {\n${groups.join('\n')}\n} as const;\n`;
if (!process.argv.includes('--check')) {
  writeFileSync(FILE, fresh);
} else if (readFileSync(FILE, 'utf8') !== fresh) {
  fail(`${FILE} is out of date. Run \`npm run messages\`.`);
}
