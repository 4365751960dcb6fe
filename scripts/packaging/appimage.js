// The AppImage: the AppImage project's runtime, followed by a squashfs image of the game's files.

import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { machine } from 'node:os';
import { basename, join } from 'node:path';
import { installDebianPackages, isDebian } from '../debian.js';
import { fail, output } from '../run.js';
import { addLibraries } from './appimage-libraries.js';
import { DESKTOP_ENTRY, linuxFiles } from './linux-files.js';
import { writeNotices } from './notices.js';
import { buildForThisSystem, PROGRAM_NAMES } from './programs.js';
import { config, emptyBundleFolder, manifest, STAGE, stage } from './project.js';

const RUNTIME_RELEASE = 'https://github.com/AppImage/type2-runtime/releases/download/20251108';
/** @type {Record<string, string>} */
const RUNTIME_SHA256 = {
  x86_64: '2fca8b443c92510f1483a883f60061ad09b46b978b2631c807cd873a47ec260d',
  aarch64: '00cbdfcf917cc6c0ff6d3347d59e0ca1f7f45a6df1a428a0d6d8a78664d87444',
};
const ICON = 'src-tauri/icons/256x256.png';

export async function makeAppImage() {
  const folder = emptyBundleFolder('appimage');
  if (!isDebian) fail('its libraries come from Debian or Ubuntu, so it is made only there');
  const runtime = readFileSync(process.env.APPIMAGE_RUNTIME || (await downloadRuntime()));
  if (runtime.toString('latin1', 8, 11) !== 'AI\x02') {
    fail('APPIMAGE_RUNTIME does not name a type 2 AppImage runtime');
  }
  installDebianPackages(['squashfs-tools', 'librsvg2-common']);
  const appDir = await fillAppDir();

  console.log('Compressing the AppImage');
  const image = join(STAGE, 'AppDir.squashfs');
  const packing = ['-noappend', '-all-root', '-no-xattrs', '-comp', 'zstd', '-b', '256K'];
  output('mksquashfs', [appDir, image, ...packing]);
  const file = join(folder, `${config.productName}_${manifest.version}_${machine()}.AppImage`);
  writeFileSync(file, Buffer.concat([runtime, readFileSync(image)]), { mode: 0o755 });
  return file;
}

/** @returns {Promise<string>} the runtime's path */
async function downloadRuntime() {
  const sha256 = RUNTIME_SHA256[machine()] ?? fail(`no runtime is pinned for ${machine()}`);
  const name = `runtime-${sha256}`;
  if (existsSync(join(STAGE, name))) return join(STAGE, name);

  const url = `${RUNTIME_RELEASE}/runtime-${machine()}`;
  /** @param {unknown} cause */
  const unreachable = (cause) =>
    fail(`could not download ${url} (${cause}). Set APPIMAGE_RUNTIME to a copy of that file.`);
  const response = await fetch(url).catch((error) => unreachable(error.cause?.message ?? error));
  if (!response.ok) unreachable(`status ${response.status}`);
  const runtime = Buffer.from(await response.arrayBuffer());
  if (createHash('sha256').update(runtime).digest('hex') !== sha256) unreachable('wrong checksum');
  return stage(name, runtime);
}

/** @returns {Promise<string>} the folder that becomes the image */
async function fillAppDir() {
  const { folder, compiledFor } = buildForThisSystem();
  const appDir = join(STAGE, 'AppDir');
  rmSync(appDir, { recursive: true, force: true });
  const files = {
    ...linuxFiles(await writeNotices(compiledFor)),
    ...Object.fromEntries(PROGRAM_NAMES.map((name) => [`usr/bin/${name}`, join(folder, name)])),
    [`usr/share/applications/${basename(DESKTOP_ENTRY)}`]: DESKTOP_ENTRY,
    [basename(DESKTOP_ENTRY)]: DESKTOP_ENTRY,
    'ferromino.png': ICON,
    '.DirIcon': ICON,
    AppRun: 'src-tauri/packaging/AppRun',
  };
  for (const [path, source] of Object.entries(files)) cpSync(source, join(appDir, path));
  chmodSync(join(appDir, 'AppRun'), 0o755);
  addLibraries(appDir);
  return appDir;
}
