// Installs the last commit with `cargo install --git`, and plays it with every source gone.

import { readdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { TARGET } from '../../scripts/packaging/project.js';
import { output, run } from '../../scripts/run.js';
import { scratchFolder } from './support/installer.js';
import { playUnattendedOnLinux } from './support/linux.js';

const CARGO_GIT = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'git');
const [repository, root, home] = [scratchFolder(), scratchFolder(), scratchFolder()];
const remove = (folder) => rmSync(folder, { recursive: true, force: true });

/** Cargo names its copies after the last part of the URL. */
function cargosCopy(kind) {
  const name = readdirSync(join(CARGO_GIT, kind)).find((folder) =>
    folder.toLowerCase().startsWith(basename(repository).toLowerCase()),
  );
  return join(CARGO_GIT, kind, name);
}

test('the game builds without writing to its checkout, and runs without it', async () => {
  output('git', ['clone', '--bare', '.', repository]);
  const source = ['--git', pathToFileURL(repository).href, 'ferromino', 'ferromino-cli'];
  // The libraries stay built there for the next run.
  const built = join(TARGET, 'cargo-install');
  run('cargo', ['install', '--locked', ...source, '--root', root, '--target-dir', built], {
    cwd: home,
  });

  const checkouts = cargosCopy('checkouts');
  const [commit] = readdirSync(checkouts);
  const changes = output('git', ['-C', join(checkouts, commit), 'status', '--short', '--ignored']);
  expect(changes).toBe('?? .cargo-ok\n');

  const builds = join(built, 'release/build');
  const pages = readdirSync(builds).filter((name) => name.startsWith('ferromino-'));
  [repository, checkouts, cargosCopy('db'), ...pages.map((name) => join(builds, name))].forEach(
    remove,
  );

  await playUnattendedOnLinux(join(root, 'bin'), home);
}, 3_600_000);
