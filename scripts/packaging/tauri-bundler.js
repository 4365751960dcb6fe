// The installers that Tauri's bundler makes. Their settings are added here and not to
// tauri.conf.json, where they would make every `cargo build` need the files they name.

import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXE, fail, output } from '../run.js';
import { DESKTOP_ENTRY, linuxFiles } from './linux-files.js';
import { NOTICES, writeNotices } from './notices.js';
import { buildForEveryMac, buildForThisSystem, CLI_PROGRAM, PROGRAM_NAMES } from './programs.js';
import { emptyBundleFolder, STAGE, stage } from './project.js';

/** @typedef {import('./programs.js').Programs} Programs */

const TAURI = 'node_modules/@tauri-apps/cli/tauri.js';

export function makeDeb() {
  return bundle('deb', buildForThisSystem, (notices, programs) => ({
    externalBin: [stageCli(programs)],
    linux: {
      deb: {
        section: 'games',
        depends: [`libc6 (>= ${glibcNeeded(programs)})`, 'libasound2', 'libudev1'],
        ...linuxPackage(notices),
      },
    },
  }));
}

export function makeRpm() {
  return bundle('rpm', buildForThisSystem, (notices, programs) => ({
    externalBin: [stageCli(programs)],
    linux: {
      rpm: {
        depends: [
          `libc.so.6(GLIBC_${glibcNeeded(programs)})(64bit)`,
          'libasound.so.2()(64bit)',
          'libudev.so.1()(64bit)',
        ],
        ...linuxPackage(notices),
      },
    },
  }));
}

export function makeMsi() {
  const certificateThumbprint = process.env.WINDOWS_CERTIFICATE_THUMBPRINT;
  const timestampUrl = 'http://timestamp.digicert.com';
  const signing = { certificateThumbprint, digestAlgorithm: 'sha256', timestampUrl, tsp: true };
  return bundle('msi', buildForThisSystem, (notices, programs) => ({
    externalBin: [stageCli(programs)],
    resources: licences(notices),
    windows: certificateThumbprint ? signing : {},
  }));
}

/** It goes without ferromino-cli, which nobody would find inside an app. */
export function makeDmg() {
  // Apple silicon calls an app damaged unless it is signed, if only ad hoc.
  const signingIdentity = process.env.APPLE_CERTIFICATE ? null : '-';
  return bundle('dmg', buildForEveryMac, (notices) => ({
    resources: licences(notices),
    macOS: { signingIdentity },
  }));
}

/**
 * The bundler takes a second program only with the target in its name, and drops that again.
 * @param {Programs} programs
 */
function stageCli({ folder, triple }) {
  const cli = join(STAGE, 'ferromino-cli');
  cpSync(join(folder, `${CLI_PROGRAM}${EXE}`), `${cli}-${triple}${EXE}`);
  return cli;
}

/** @param {string} notices */
function linuxPackage(notices) {
  // Only this level looks far enough back to find the robot's networks again in the second program.
  const compression = { type: 'xz', level: 9 };
  return { compression, desktopTemplate: DESKTOP_ENTRY, files: linuxFiles(notices) };
}

/** @param {string} notices */
function licences(notices) {
  return { LICENSE: 'LICENSE.txt', [notices]: NOTICES };
}

/**
 * The newest glibc version that the programs name, which depends on where they were linked.
 * @param {Programs} programs
 */
function glibcNeeded({ folder }) {
  const minors = PROGRAM_NAMES.flatMap(
    (name) => readFileSync(join(folder, name), 'latin1').match(/(?<=\0GLIBC_2\.)\d+/g) ?? [],
  );
  return `2.${Math.max(...minors.map(Number))}`;
}

/**
 * @param {string} kind
 * @param {() => Programs} build
 * @param {(notices: string, programs: Programs) => object} settings additions to `bundle`
 * @returns {Promise<string>} the installer's path
 */
async function bundle(kind, build, settings) {
  const folder = emptyBundleFolder(kind);
  const programs = build();
  const { triple, compiledFor } = programs;
  const notices = await writeNotices(compiledFor);

  const additions = { bundle: settings(notices, programs) };

  const args = ['--bundles', kind, '--config', stage(`${kind}.json`, JSON.stringify(additions))];
  if (compiledFor.length > 1) args.push('--target', triple);
  // A secret that is not set arrives as an empty variable, which the bundler would try to sign with.
  const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const made = join(programs.folder, 'bundle', kind);
  rmSync(made, { recursive: true, force: true });
  console.log(`Bundling the .${kind}`);
  output(process.execPath, [TAURI, 'bundle', '--ci', '--verbose', ...args], { env });

  const name = readdirSync(made).find((file) => file.endsWith(`.${kind}`));
  if (!name) fail(`the bundler left no .${kind} in ${made}`);
  if (made !== folder) cpSync(join(made, name), join(folder, name));
  return join(folder, name);
}
