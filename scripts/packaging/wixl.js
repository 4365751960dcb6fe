// An .msi made on Linux, where Tauri's bundler cannot make one.

import { join, relative } from 'node:path';
import { installDebianPackages } from '../debian.js';
import { output } from '../run.js';
import { writeNotices } from './notices.js';
import { crossBuildForWindows } from './programs.js';
import { config, emptyBundleFolder, manifest, stageTemplate } from './project.js';

export async function crossMakeMsi() {
  const msi = join(emptyBundleFolder('msi'), `${config.productName}_${manifest.version}_x64.msi`);
  installDebianPackages(['wixl']);
  const { folder, compiledFor } = crossBuildForWindows();
  const notices = await writeNotices(compiledFor);
  // wixl finds no file by an absolute path.
  const paths = [
    '-D',
    `Programs=${relative('.', folder)}`,
    '-D',
    `Notices=${relative('.', notices)}`,
  ];
  output('wixl', ['--arch', 'x64', ...paths, '--output', msi, stageTemplate('cross-built.wxs')]);
  return msi;
}
