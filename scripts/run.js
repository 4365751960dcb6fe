// Running other programs from the scripts.

import { spawnSync } from 'node:child_process';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const EXE = process.platform === 'win32' ? '.exe' : '';

/** Its message is all that the user needs, so it ends a script without a stack trace. */
class Failure extends Error {}

process.on('uncaughtExceptionMonitor', (error) => {
  if (!(error instanceof Failure)) return;
  console.error(error.message);
  process.exit(1);
});

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  throw new Failure(message);
}

/**
 * Runs a program with its output shown. If it fails, so does the script.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options = {}) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  const ended = spawnSync(program, args, { stdio: 'inherit', shell, ...options });
  if (ended.status !== 0) {
    const cause = ended.error?.message ?? String(ended.stderr ?? '').trim();
    fail(`\`${program} ${args.join(' ')}\` failed${cause && `: ${cause}`}`);
  }
  return ended;
}

/**
 * What a program prints. If it fails, so does the script, with the program's own complaint.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string}
 */
export function output(program, args, options = {}) {
  return String(run(program, args, { stdio: 'pipe', maxBuffer: 2 ** 28, ...options }).stdout);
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
