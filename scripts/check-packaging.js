// The checks of packaging that need no build: the workflows, and the Linux desktop's files.

import { readdirSync } from 'node:fs';
import { condaProgram } from './conda.js';
import { DESKTOP_ENTRY, validateMetainfo, writeMetainfo } from './packaging/linux-files.js';
import { run } from './run.js';

const workflows = readdirSync('.github/workflows').map((file) => `.github/workflows/${file}`);
// actionlint uses these two only where it finds them, which would make results differ by machine.
const noOtherLinters = ['-shellcheck=', '-pyflakes='];
run(condaProgram('actionlint', ['actionlint=1.7.12']), [...noOtherLinters, ...workflows]);

if (process.platform === 'linux') {
  run('desktop-file-validate', [DESKTOP_ENTRY]);
  validateMetainfo(writeMetainfo());
}
