// The checks of packaging that need no build: the workflows, and the Linux desktop's files.

import { join } from 'node:path';
import { condaPrograms } from './conda.js';
import { DESKTOP_ENTRY, writeMetainfo } from './packaging/linux-files.js';
import { run } from './run.js';

// actionlint uses these two only where it finds them, which would make results differ by machine.
run(join(condaPrograms('actionlint=1.7.12'), 'actionlint'), ['-shellcheck=', '-pyflakes=']);

if (process.platform === 'linux') {
  run('desktop-file-validate', [DESKTOP_ENTRY]);
  run('appstreamcli', ['validate', '--no-net', writeMetainfo()]);
}
