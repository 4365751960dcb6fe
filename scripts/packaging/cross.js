// Cargo for another system, on Linux. The standard library is built from its source, so this needs
// no target from rustup and leaves the machine's own toolchain as it is.

import { join } from 'node:path';
import { condaProgram } from '../conda.js';
import { run } from '../run.js';
import { manifest, TARGET } from './project.js';

/**
 * @param {string} command
 * @param {string} triple
 * @param {string[]} flags
 * @param {Record<string, string>} [variables]
 * @returns {string} the target's output folder
 */
export function crossCargo(command, triple, flags, variables = {}) {
  const toolchain = [`rust=${manifest.rust_version}`, `rust-src=${manifest.rust_version}`];
  const RUSTC = condaProgram('rustc', toolchain);
  // Sharing a folder with ordinary builds would have each rebuild the other's macros.
  const folder = join(TARGET, 'cross');
  const args = ['--locked', '-Zbuild-std=std,panic_unwind', '--target', triple, ...flags];
  run(condaProgram('cargo', toolchain), [command, ...args, '--target-dir', folder], {
    env: { ...process.env, RUSTC, RUSTC_BOOTSTRAP: '1', ...variables },
  });
  return join(folder, triple);
}
