// The licences of the crates and npm packages that end up in the programs.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { fail, output } from '../run.js';
import { config, stage } from './project.js';

/**
 * @typedef {object} Library
 * @property {string} title its name and version
 * @property {string | null} license an SPDX expression
 * @property {string} source where to get it
 * @property {string[]} authors
 * @property {string} folder
 */

export const NOTICES = 'THIRD-PARTY-NOTICES.txt';
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = '-'.repeat(80);
/**
 * Windows builds have it from a crate that leaves its licence out.
 * @type {Library}
 */
const WEBVIEW2_LOADER = {
  title: 'Microsoft Edge WebView2 loader',
  license: 'BSD-3-Clause',
  source: 'The NuGet package Microsoft.Web.WebView2',
  authors: ['Microsoft Corporation'],
  folder: 'src-tauri/packaging/webview2-loader',
};

/**
 * @param {string[]} triples the targets that the programs were compiled for
 * @returns {Promise<string>} the file's path
 */
export async function writeNotices(triples) {
  const libraries = [...crates(triples), ...(await pagePackages())];
  if (triples.some((triple) => triple.includes('windows'))) libraries.push(WEBVIEW2_LOADER);
  /** @type {Map<string, { text: string, titles: Set<string> }>} */
  const licences = new Map();
  const index = libraries.map(({ title, license, source, authors, folder }) => {
    const texts = licenceTexts(folder);
    if (!license && texts.length === 0) fail(`${title} has no licence`);
    for (const text of texts) {
      const words = text.replace(/\s+/g, ' ');
      const licence = licences.get(words) ?? { text, titles: new Set() };
      licence.titles.add(title);
      licences.set(words, licence);
    }
    const holders = authors.join(', ') || 'its authors';
    const standard =
      texts.length > 0 ? '' : `\n    Copyright ${holders}; the standard text applies.`;
    return `${title} (${license ?? 'see its text'})\n    ${source}${standard}`;
  });
  const sections = [
    `${config.productName} contains Rust's standard library (MIT OR Apache-2.0) and the libraries` +
      ' below,\nunchanged. The texts of their licences follow the list.',
    index.join('\n'),
    ...[...licences.values()].map(({ text, titles }) => `${[...titles].join('\n')}\n\n${text}`),
  ];
  return stage(NOTICES, `${sections.join(`\n\n${RULE}\n\n`)}\n`);
}

/** @param {string} folder */
function licenceTexts(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', '').trim());
}

/**
 * Those that are linked in: not macros, and not what only builds or tests need.
 * @param {string[]} triples
 * @returns {Library[]}
 */
function crates(triples) {
  const targets = triples.map((triple) => `--target=${triple}`);
  const flat = ['--edges=normal,no-proc-macro', '--prefix=none', '--color=never'];
  const linked = new Set(
    output('cargo', ['tree', '--locked', ...flat, ...targets]).match(/^\S+ v\S+/gm),
  );
  const platforms = triples.map((triple) => `--filter-platform=${triple}`);
  /**
   * @type {{ name: string, version: string, license: string | null, authors: string[],
   *   source: string | null, repository: string | null, manifest_path: string }[]}
   */
  const packages = JSON.parse(
    output('cargo', ['metadata', '--locked', '--format-version=1', ...platforms]),
  ).packages;
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, repository, manifest_path }) => ({
      title: `${name} ${version}`,
      license,
      source: repository ?? `The Rust crate ${name}`,
      authors,
      folder: dirname(manifest_path),
    }));
}

/**
 * Those with code, styles or fonts in the built page. The lock file alone cannot tell them from
 * the tools that build it.
 * @returns {Promise<Library[]>}
 */
async function pagePackages() {
  const page = await build({ root: 'ui', logLevel: 'warn', build: { write: false } });
  const folders = [page]
    .flat()
    .flatMap((built) => ('output' in built ? built.output : []))
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .map((path) => /^(?!\0).*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0])
    .flatMap((folder) => (folder ? [resolve('ui', folder)] : []));
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, homepage, author } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    );
    return {
      title: `${name} ${version}`,
      license,
      source: homepage ?? `The npm package ${name}`,
      authors: author ? [author.name ?? author] : [],
      folder,
    };
  });
}
