// Makes this system's installers, or the kinds named as arguments.
// One that fails does not stop the others.

import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { makeAppImage } from './packaging/appimage.js';
import { makeDeb, makeDmg, makeMsi, makeRpm } from './packaging/tauri-bundler.js';
import { crossMakeMsi } from './packaging/wixl.js';
import { fail } from './run.js';

/**
 * Each returns the path of its installer.
 * @type {Record<string, Record<string, () => Promise<string>>>}
 */
const MAKERS = {
  linux: { deb: makeDeb, rpm: makeRpm, appimage: makeAppImage, 'cross-msi': crossMakeMsi },
  darwin: { dmg: makeDmg },
  win32: { msi: makeMsi },
};

const makers = MAKERS[process.platform] ?? fail(`There is no installer for ${process.platform}.`);
const known = Object.keys(makers);
const named = process.argv.slice(2);
const kinds = named.length > 0 ? named : known.filter((kind) => !kind.startsWith('cross-'));
const jobs = kinds.map((kind) => ({
  kind,
  make: makers[kind] ?? fail(`This system makes ${known.join(', ')}, but not ${kind}.`),
}));

const report = [];
for (const { kind, make } of jobs) {
  try {
    const file = await make();
    const megabytes = (statSync(file).size / 1e6).toFixed(1);
    report.push(`made    ${kind}: ${relative('.', file)} (${megabytes} MB)`);
  } catch (error) {
    report.push(`FAILED  ${kind}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
console.log(`\n${report.join('\n')}`);
