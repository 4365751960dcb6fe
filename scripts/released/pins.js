// The last release's tests and sample files, which must keep passing as they are.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const PINS = 'tests/released/SHA256SUMS';

/** @param {string} file */
export function checksum(file) {
  return createHash('sha256').update(readFileSync(file)).digest('hex');
}

/** @returns {Map<string, string>} the released checksum of each file */
export function pins() {
  const lines = readFileSync(PINS, 'utf8').trim().split('\n');
  return new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)]));
}
