// What every Linux package holds besides the programs.

import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { ask, fail } from '../run.js';
import { NOTICES } from './notices.js';
import { config, STAGE, stageTemplate } from './project.js';

export const DESKTOP_ENTRY = 'src-tauri/packaging/Ferromino.desktop';

/** @returns {string} the file's path. AppStream wants it named after the identifier. */
export function writeMetainfo() {
  const file = join(STAGE, `${config.identifier}.metainfo.xml`);
  renameSync(stageTemplate('metainfo.xml'), file);
  return file;
}

/**
 * Fails on any error or warning, except that the project has no home page.
 * @param {string} file
 */
export function validateMetainfo(file) {
  const report = ask('env', [
    'LC_ALL=C',
    'appstreamcli',
    'validate',
    '--no-net',
    '--no-color',
    file,
  ]);
  const faults = report.match(/^[EW]: (?!.*url-homepage-missing).*/gm);
  if (faults || !report.includes('Validation'))
    fail(`appstreamcli did not pass ${file}\n${report}`);
}

/**
 * @param {string} notices the path of the third-party notices
 * @returns {Record<string, string>} each installed path, with the file that goes there
 */
export function linuxFiles(notices) {
  return {
    '/usr/share/doc/ferromino/copyright': 'LICENSE',
    [`/usr/share/doc/ferromino/${NOTICES}`]: notices,
    '/usr/share/icons/hicolor/scalable/apps/ferromino.svg': 'src-tauri/icons/icon.svg',
    [`/usr/share/metainfo/${config.identifier}.metainfo.xml`]: writeMetainfo(),
    '/usr/share/mime/packages/ferromino.xml': stageTemplate('mime-types.xml'),
  };
}
