// What the installers say about the game, each fact read from its one source.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, output } from '../run.js';

const cargo = JSON.parse(output('cargo', ['metadata', '--format-version=1', '--no-deps']));

/** @type {{ version: string, description: string, license: string, rust_version: string }} */
export const manifest = cargo.packages.find(
  (/** @type {{ name: string }} */ { name }) => name === 'ferromino',
);

/**
 * @type {{
 *   productName: string,
 *   identifier: string,
 *   bundle: {
 *     publisher: string,
 *     longDescription: string,
 *     icon: string[],
 *     fileAssociations: [{ ext: [string], description: string, mimeType: string }],
 *     windows: { wix: { upgradeCode: string } },
 *     macOS: { minimumSystemVersion: string },
 *   },
 * }}
 */
export const config = JSON.parse(readFileSync('tauri.conf.json', 'utf8'));

/** @type {string} */
export const TARGET = cargo.target_directory;

/** Holds the files that are made on the way to an installer. */
export const STAGE = join(TARGET, 'packaging');

/**
 * @param {string} name
 * @param {string | Buffer} content
 * @returns {string} the file's path
 */
export function stage(name, content) {
  const file = join(STAGE, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/**
 * Stages a file of `src-tauri/packaging`, with each `{{name}}` in it filled in as XML text.
 * @param {string} template
 * @returns {string} the file's path
 */
export function stageTemplate(template) {
  const [replay] = config.bundle.fileAssociations;
  /** @type {Record<string, string>} */
  const facts = {
    name: config.productName,
    identifier: config.identifier,
    publisher: config.bundle.publisher,
    description: config.bundle.longDescription,
    upgradeCode: config.bundle.windows.wix.upgradeCode.toUpperCase(),
    summary: manifest.description,
    version: manifest.version,
    license: manifest.license,
    date: new Date().toISOString().slice(0, 10),
    replayExtension: replay.ext[0],
    replayDescription: replay.description,
    replayType: replay.mimeType,
  };
  const filled = readFileSync(join('src-tauri/packaging', template), 'utf8').replace(
    /\{\{(\w+)\}\}/g,
    (blank, name) =>
      (facts[name] ?? fail(`${template} has an unknown blank, ${blank}`)).replace(
        /[&<>"]/g,
        (special) => `&#${special.charCodeAt(0)};`,
      ),
  );
  return stage(template, filled);
}

/**
 * The folder for one kind of installer, emptied so that no older one can pass for the new.
 * @param {string} kind
 */
export function emptyBundleFolder(kind) {
  const folder = join(TARGET, 'release/bundle', kind);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}
