// Writes the TypeScript types of all that crosses between Rust and the page.
// With --check it writes nothing, and fails if the file is out of date.

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fail, run } from './run.js';

/** Set in `.cargo/config.toml`. ts-rs writes a file for each type there. */
const EXPORTED = 'target/bindings';
const BINDINGS = 'ui/src/bindings/index.ts';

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
  );
const fresh = `// Generated from the Rust types by \`npm run bindings\`.\n\n${types.join('\n\n')}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(BINDINGS, fresh);
} else if (readFileSync(BINDINGS, 'utf8') !== fresh) {
  fail(`${BINDINGS} is out of date. Run \`npm run bindings\`.`);
}
