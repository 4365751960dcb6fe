// Release builds of `ferromino` and `ferromino-cli`.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { installDebianPackages } from '../debian.js';
import { output, run } from '../run.js';
import { crossCargo } from './cross.js';
import { config, TARGET } from './project.js';

/**
 * @typedef {object} Programs
 * @property {string} folder where they are
 * @property {string} triple the target, as Tauri's bundler names it
 * @property {string[]} compiledFor the targets, as cargo names them
 */

export const PROGRAM_NAMES = ['ferromino', 'ferromino-cli'];

/** On Windows the game holds the command line, and the launcher is installed as `ferromino-cli.exe`. */
const FOR_WINDOWS = ['--package', 'ferromino', '--package', 'ferromino-launcher'];
export const CLI_PROGRAM = process.platform === 'win32' ? 'ferromino-launcher' : 'ferromino-cli';

/** @returns {Programs} */
export function buildForThisSystem() {
  run('cargo', [
    'build',
    '--release',
    '--locked',
    ...(process.platform === 'win32' ? FOR_WINDOWS : []),
  ]);
  const triple = output('rustc', ['--print', 'host-tuple']).trim();
  return { folder: join(TARGET, 'release'), triple, compiledFor: [triple] };
}

/** @returns {Programs} */
export function buildForEveryMac() {
  const triple = 'universal-apple-darwin';
  const compiledFor = ['aarch64-apple-darwin', 'x86_64-apple-darwin'];
  run('rustup', ['target', 'add', ...compiledFor]);
  run('cargo', ['build', '--release', '--locked', ...compiledFor.map((t) => `--target=${t}`)], {
    env: { ...process.env, MACOSX_DEPLOYMENT_TARGET: config.bundle.macOS.minimumSystemVersion },
  });
  const folder = join(TARGET, triple, 'release');
  mkdirSync(folder, { recursive: true });
  for (const name of PROGRAM_NAMES) {
    const halves = compiledFor.map((target) => join(TARGET, target, 'release', name));
    run('lipo', ['-create', '-output', join(folder, name), ...halves]);
  }
  return { folder, triple, compiledFor };
}

/** @returns {Programs} */
export function crossBuildForWindows() {
  const triple = 'x86_64-pc-windows-gnu';
  installDebianPackages(['gcc-mingw-w64-x86-64']);
  const built = crossCargo('build', triple, ['--release', ...FOR_WINDOWS]);
  return { folder: join(built, 'release'), triple, compiledFor: [triple] };
}
