// Takes the cross-built .msi through its life under Wine, in the order of the tests below.
// Wine has no WebView2, so the game's window cannot open.

import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installDebianPackages } from '../../scripts/debian.js';
import { output, run } from '../../scripts/run.js';
import { expectSmall, installer, scratchFolder, VERSION } from './support/installer.js';
import { expectWindowsFiles } from './support/windows.js';

const SCENARIOS = 'crates/formats/tests/scenarios';
const PRODUCTS = 'HKLM\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall';
const WEBVIEW2 =
  'HKLM\\Software\\WOW6432Node\\Microsoft\\EdgeUpdate\\Clients\\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}';

const msi = installer('msi');
const prefix = scratchFolder();
const programs = join(prefix, 'drive_c/Program Files/Ferromino');
const scores = join(
  prefix,
  `drive_c/users/${userInfo().username}/AppData/Roaming/ferromino/scores.db`,
);
const env = {
  ...process.env,
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  // Without these, Wine offers to download .NET and a browser, and adds to this machine's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  FERROMINO_DATA_DIR: '',
};

const wine = (args, input) => output('wine', args, { env, input });
const cli = (args, input) =>
  JSON.parse(wine([join(programs, 'ferromino-cli.exe'), ...args, '--json'], input));
const registry = (key) => wine(['reg', 'query', key, '/s']);
const shortcuts = () => output('find', [prefix, '-name', 'Ferromino.lnk']);
const installedVersions = () => registry(PRODUCTS).match(/(?<=DisplayVersion +REG_SZ +)\S+/g);

beforeAll(() => {
  installDebianPackages(['wine', 'wine64', 'msitools', 'gcc-mingw-w64-x86-64']);
  run('wineboot', ['--init'], { env, stdio: 'ignore' });
  // An idle prompt keeps Wine's services up, which take seconds to start and stop.
  spawn('wine', ['cmd'], { env, stdio: ['pipe', 'ignore', 'ignore'] });
  const random = join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll');
  if (!existsSync(random)) {
    const source = 'tests/packages/support/bcryptprimitives.c';
    output('x86_64-w64-mingw32-gcc', ['-shared', '-o', random, source]);
  }
});

afterAll(() => run('wineserver', ['--kill'], { env }));

/** A copy of the installer that calls itself another release. */
function release(version) {
  const copy = join(prefix, `${version}.msi`);
  cpSync(msi, copy);
  const guid = () => `{${randomUUID().toUpperCase()}}`;
  for (const [name, value] of Object.entries({ ProductVersion: version, ProductCode: guid() })) {
    const query = `UPDATE Property SET Value = '${value}' WHERE Property = '${name}'`;
    output('msibuild', [copy, '-q', query]);
  }
  output('msibuild', [copy, '-s', 'Ferromino', 'Ferromino', 'x64;1033', guid()]);
  return copy;
}

/** Returns what Wine's PowerShell, which runs nothing, was asked to run. */
function install(file) {
  const traced = { ...env, WINEDEBUG: '-all,+powershell' };
  return String(run('wine', ['msiexec', '/i', file, '/qn'], { env: traced, stdio: 'pipe' }).stderr);
}

test('it fetches WebView2 only where that is missing', () => {
  expect(install(release('0.0.0'))).toContain('WebView2Setup.exe');
  wine(['reg', 'add', WEBVIEW2, '/v', 'pv', '/d', '140.0.0.0']);
  expect(install(release('0.0.1'))).not.toContain('WebView2Setup.exe');
});

test('it replaces an earlier release or another build of this one, and the scores stay', () => {
  expect(installedVersions()).toEqual(['0.0.1']);
  cpSync('tests/data/scores-1.db', scores);
  const played = cli(['scores']);
  expect(played).not.toEqual([]);

  install(release(VERSION));
  install(msi);
  expect(installedVersions()).toEqual([VERSION]);
  expect(cli(['scores'])).toEqual(played);
});

test('it is small, and brings the programs, the licences, a shortcut and the replay type', () => {
  expectSmall(msi);
  expectWindowsFiles(programs);
  expect(wine([join(programs, 'ferromino.exe'), '--version'])).toContain(VERSION);
  expect(shortcuts()).toContain('Start Menu/Programs');
  expect(registry('HKCR\\.ferro')).toContain('Ferromino.ferro');
  expect(registry('HKCR\\Ferromino.ferro')).toContain(
    '"C:\\Program Files\\Ferromino\\ferromino.exe" "%1"',
  );
});

test('ferromino-cli.exe passes on a refusal and its exit code', () => {
  const refused = spawnSync('wine', [join(programs, 'ferromino-cli.exe'), 'no such'], { env });
  expect(refused.status).toBe(2);
  expect(String(refused.stderr)).toMatch(/^ferromino-cli: .*'no such'/);
});

test('killing ferromino-cli.exe ends the game that does its work', async () => {
  const bot = spawn('wine', [join(programs, 'ferromino-cli.exe'), 'tbp'], { env });
  await once(bot.stdout, 'data');
  const isRunning = () => output('ps', ['-eo', 'args']).includes('--as-cli tbp');
  expect(isRunning()).toBe(true);
  // Its input stays open, or the game would end by itself.
  bot.stdin.destroy = () => {};
  bot.kill('SIGKILL');
  await expect.poll(isRunning, { timeout: 15_000 }).toBe(false);
});

test.for(readdirSync(SCENARIOS))('ferromino-cli.exe follows the rules of %s', (file) => {
  for (const rule of JSON.parse(readFileSync(join(SCENARIOS, file), 'utf8'))) {
    expect(cli(['run', '-'], JSON.stringify(rule.scenario)), rule.name).toMatchObject(rule.expect);
  }
});

test('removing it leaves the scores and nothing else', () => {
  const before = readFileSync(scores);
  wine(['msiexec', '/x', msi, '/qn']);
  expect(existsSync(programs)).toBe(false);
  expect(shortcuts()).toBe('');
  expect(() => registry('HKCR\\.ferro')).toThrow();
  expect(readFileSync(scores)).toEqual(before);
});

test('it does not replace a later release', () => {
  install(release('100.0.0'));
  expect(() => install(msi)).toThrow();
  expect(installedVersions()).toEqual(['100.0.0']);
});
