// Makes the checkout as it stands the baseline that later changes must stay compatible with.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { output, run } from '../run.js';
import { apiProgram } from './api-program.js';
import { checksum, PINS } from './pins.js';

const CRATES = ['engine', 'formats', 'robot', 'play', 'sound', 'store', 'cli'];
const DOCS = 'target/api';

const packages = CRATES.flatMap((crate) => ['--package', `ferromino-${crate}`]);
run('cargo', ['doc', '--no-deps', '--lib', '--all-features', '--target-dir', DOCS, ...packages], {
  // Rustdoc's JSON is unstable, which is why the baseline is a program and not the JSON itself.
  env: {
    ...process.env,
    RUSTC_BOOTSTRAP: '1',
    RUSTDOCFLAGS: '-Z unstable-options --output-format json',
  },
});
const crates = CRATES.map((crate) =>
  JSON.parse(readFileSync(`${DOCS}/doc/ferromino_${crate}.json`, 'utf8')),
);
writeFileSync('tests/released/api.rs', apiProgram(crates));
run('cargo', ['fmt', '--package', 'ferromino-released']);

copyFileSync('ui/src/bindings/index.ts', 'tests/released/bindings.ts');

const tests = output('git', ['ls-files', ...CRATES.map((c) => `crates/${c}/tests`), 'tests/data']);
const files = tests.trim().split('\n');
writeFileSync(PINS, files.map((file) => `${checksum(file)}  ${file}\n`).join(''));
