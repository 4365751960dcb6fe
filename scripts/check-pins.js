// Fails if a test or a sample file of the last release has been changed or removed.

import { existsSync } from 'node:fs';
import { checksum, pins } from './released/pins.js';
import { fail } from './run.js';

const changed = [...pins()]
  .filter(([file, released]) => !existsSync(file) || checksum(file) !== released)
  .map(([file]) => `  ${file}`);

if (changed.length > 0) {
  fail(`These must stay as they were released. Put new tests in new files.\n${changed.join('\n')}`);
}
