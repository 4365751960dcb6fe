// Writes the TypeScript types of all that crosses between Rust and the page, and a typed call for
// each command. With --check it writes nothing, and fails if a file is out of date.

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { commandCalls } from './command-calls.js';
import { fail, run } from './run.js';

/** Set in `.cargo/config.toml`. ts-rs writes a file for each type there. */
const EXPORTED = 'target/bindings';
const HEADER = '// Generated from the Rust types by `npm run bindings`.';

rmSync(EXPORTED, { recursive: true, force: true });
run('cargo', ['test', '--workspace', '--locked', '--quiet', '--lib', '--bins', 'export_bindings'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});

const types = readdirSync(EXPORTED)
  .sort()
  .map((file) => readFileSync(`${EXPORTED}/${file}`, 'utf8'))
  .map((source) =>
    source
      .replace(/^(\/\/|import ).*\n/gm, '')
      .replace(/ +$/gm, '')
      .trim(),
  )
  .join('\n\n');

for (const [name, code] of Object.entries({ index: types, commands: commandCalls(types) })) {
  const [file, fresh] = [`ui/src/bindings/${name}.ts`, `${HEADER}\n\n${code}\n`];
  if (!process.argv.includes('--check')) {
    writeFileSync(file, fresh);
  } else if (readFileSync(file, 'utf8') !== fresh) {
    fail(`${file} is out of date. Run \`npm run bindings\`.`);
  }
}
