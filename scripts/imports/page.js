// Which of the page's files import which. Tests are left out.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { fail } from '../run.js';

const RELATIVE_IMPORT = /\b(?:from|import)[ (]'(\.[^'?]*)/g;
const IMPLIED_ENDINGS = ['', '.ts', '/index.ts'];

/**
 * @param {string} folder
 * @returns {import('../check-imports.js').Import[]}
 */
export function pageImports(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file));
  return files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)].map(([, specifier = '']) => ({
      from: file.split('/'),
      to: resolve(file, specifier).split('/'),
      evidence: `${file} imports ${specifier}`,
    })),
  );
}

/**
 * @param {string} importer
 * @param {string} specifier
 */
function resolve(importer, specifier) {
  const stem = posix.join(posix.dirname(importer), specifier);
  const found = IMPLIED_ENDINGS.map((ending) => posix.normalize(stem + ending)).find((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  return found ?? fail(`${importer} imports ${specifier}, which is not there.`);
}
