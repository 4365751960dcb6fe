// Tools from conda-forge, for those that neither Debian nor npm has from their makers.

import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installDebianPackages } from './debian.js';
import { ask, EXE, fail, run } from './run.js';

const TOOLS = resolve('target/tools');
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

const RATTLER_INSTALL = `
import asyncio, sys
from rattler import VirtualPackage, install, solve

async def main(prefix, *specs):
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)

asyncio.run(main(*sys.argv[1:]))
`;

/**
 * Installs packages in a folder of their own, unless they are there already.
 * @param {string} name one of their programs
 * @param {string[]} specs such as `actionlint=1.7.12`
 * @returns {string} the program's path
 */
export function condaProgram(name, specs) {
  const prefix = join(TOOLS, specs.join('_').replaceAll('=', '-'));
  const finished = join(prefix, '.installed');
  if (!existsSync(finished)) {
    console.log(`Installing from conda-forge: ${specs.join(' ')}`);
    rmSync(prefix, { recursive: true, force: true });
    const install = ask('micromamba', ['--version']) ? withMicromamba : withRattler;
    install(prefix, specs);
    writeFileSync(finished, '');
  }
  const paths = ['bin', 'Library/bin', 'Scripts'].map((folder) => join(prefix, folder, name + EXE));
  return paths.find((path) => existsSync(path)) ?? fail(`${name} is not in ${prefix}`);
}

/**
 * @param {string} prefix
 * @param {string[]} specs
 */
function withMicromamba(prefix, specs) {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...specs]);
}

/**
 * Rattler is the conda project's installer as a Python library, so pip can bring it.
 * @param {string} prefix
 * @param {string[]} specs
 */
function withRattler(prefix, specs) {
  if (!ask(PYTHON, ['-m', 'pip', '--version'])) installDebianPackages(['python3-pip']);
  const library = join(TOOLS, 'rattler');
  const into = ['--upgrade', '--target', library];
  run(PYTHON, ['-m', 'pip', 'install', '--quiet', ...into, 'py-rattler==0.28.0']);
  run(PYTHON, ['-c', RATTLER_INSTALL, prefix, ...specs], {
    env: { ...process.env, PYTHONPATH: library },
  });
}
