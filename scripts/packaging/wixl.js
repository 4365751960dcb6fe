// An .msi made on Linux, where Tauri's bundler cannot make one.

import { join } from 'node:path';
import { installDebianPackages } from '../debian.js';
import { output } from '../run.js';
import { writeNotices } from './notices.js';
import { crossBuildForWindows } from './programs.js';
import { config, emptyBundleFolder, manifest, stageTemplate } from './project.js';

export async function crossMakeMsi() {
  const msi = join(emptyBundleFolder('msi'), `${config.productName}_${manifest.version}_x64.msi`);
  installDebianPackages(['wixl']);
  const { folder, compiledFor } = crossBuildForWindows();
  const paths = ['-D', `Programs=${folder}`, '-D', `Notices=${await writeNotices(compiledFor)}`];
  output('wixl', ['--arch', 'x64', ...paths, '--output', msi, stageTemplate('cross-built.wxs')]);
  return msi;
}
