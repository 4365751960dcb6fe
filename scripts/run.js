// Running other programs from the scripts.

import { spawnSync } from 'node:child_process';

/**
 * Runs a program with its output shown. If it fails, so does the script.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', shell, ...options });
  if (status !== 0)
    fail(`\`${program} ${args.join(' ')}\` failed${error ? `: ${error.message}` : ''}`);
}

/**
 * What a program prints, or nothing if it is missing.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function ask(program, args) {
  return spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout ?? '';
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
