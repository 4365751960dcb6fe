// System packages on Debian and its relatives.

import { existsSync } from 'node:fs';
import { ask, run } from './run.js';

export const isDebian = existsSync('/etc/debian_version');

/**
 * Runs apt-get, through sudo unless this is root.
 * @param {string[]} args
 */
export function apt(...args) {
  const asRoot = process.getuid?.() === 0 ? 'env' : 'sudo';
  run(asRoot, ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '--yes', ...args]);
}

/**
 * Installs those that are missing. On other systems it does nothing, and a missing program is
 * named when it is first run.
 * @param {string[]} wanted
 */
export function installDebianPackages(wanted) {
  if (!isDebian) return;
  const format = `\${Package} \${db:Status-Status}\n`;
  const states = ask('dpkg-query', ['--show', '-f', format, ...wanted]).split('\n');
  const missing = wanted.filter((name) => !states.includes(`${name} installed`));
  if (missing.length === 0) return;
  console.log(`Installing system packages: ${missing.join(' ')}`);
  apt('update');
  apt('install', ...missing);
}
