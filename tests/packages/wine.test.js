// Takes the cross-built .msi through its life under Wine, in the order of the tests below.
// Wine has no WebView2, so the game's window cannot open.

import { randomUUID } from 'node:crypto';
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

const msi = installer('msi');
const prefix = scratchFolder();
const programs = join(prefix, 'drive_c/Program Files/Ferromino');
const shortcut = join(
  prefix,
  'drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/Ferromino.lnk',
);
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
const installedVersions = () => registry(PRODUCTS).match(/(?<=DisplayVersion +REG_SZ +)\S+/g);

beforeAll(() => {
  installDebianPackages(['wine', 'wine64', 'msitools']);
  // Wine's services would hold a pipe open for as long as they run.
  run('wineserver', ['--persistent'], { env, stdio: 'ignore' });
  run('wineboot', ['--init'], { env, stdio: 'ignore' });
});

afterAll(() => run('wineserver', ['--kill'], { env }));

/** A copy of the installer that calls itself an earlier release. */
function earlierRelease() {
  const earlier = join(prefix, 'earlier.msi');
  cpSync(msi, earlier);
  const guid = () => `{${randomUUID().toUpperCase()}}`;
  for (const [name, value] of Object.entries({ ProductVersion: '0.0.1', ProductCode: guid() })) {
    const query = `UPDATE Property SET Value = '${value}' WHERE Property = '${name}'`;
    output('msibuild', [earlier, '-q', query]);
  }
  output('msibuild', [earlier, '-s', 'Ferromino', 'Ferromino', 'x64;1033', guid()]);
  return earlier;
}

test('it replaces an earlier release, and the scores stay', () => {
  wine(['msiexec', '/i', earlierRelease(), '/qn']);
  expect(installedVersions()).toEqual(['0.0.1']);
  cpSync('tests/data/scores-1.db', scores);
  const played = cli(['scores']);
  expect(played).not.toEqual([]);

  wine(['msiexec', '/i', msi, '/qn']);
  expect(installedVersions()).toEqual([VERSION]);
  expect(cli(['scores'])).toEqual(played);
});

test('it is small, and brings the programs, the licences, a shortcut and the replay type', () => {
  expectSmall(msi);
  expectWindowsFiles(programs);
  expect(wine([join(programs, 'ferromino.exe'), '--version'])).toContain(VERSION);
  expect(existsSync(shortcut)).toBe(true);
  expect(registry('HKCR\\.ferro')).toContain('Ferromino.ferro');
  expect(registry('HKCR\\Ferromino.ferro')).toContain(
    '"C:\\Program Files\\Ferromino\\ferromino.exe" "%1"',
  );
});

test.for(readdirSync(SCENARIOS))('ferromino-cli.exe follows the rules of %s', (file) => {
  for (const rule of JSON.parse(readFileSync(join(SCENARIOS, file), 'utf8'))) {
    expect(cli(['run', '-'], JSON.stringify(rule.scenario)), rule.name).toMatchObject(rule.expect);
  }
});

test('removing it leaves the scores and nothing else', () => {
  const before = readFileSync(scores);
  wine(['msiexec', '/x', msi, '/qn']);
  expect([programs, shortcut].filter((path) => existsSync(path))).toEqual([]);
  expect(() => registry('HKCR\\.ferro')).toThrow();
  expect(readFileSync(scores)).toEqual(before);
});
