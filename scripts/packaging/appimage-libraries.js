// The AppImage's own WebKitGTK, for systems without one, taken from this Debian or Ubuntu.
// `src-tauri/packaging/AppRun` relies on the layout made here.

import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fail, output } from '../run.js';

/**
 * Every desktop has these, and its graphics drivers, fonts and sound need its own versions. An
 * older libwayland-client, for one, leaves the window blank.
 */
const FROM_THE_SYSTEM = [
  /^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|expat)\.so/,
  /^lib(GL|EGL|GLX|GLdispatch|OpenGL|gbm|drm|wayland-client|X11|X11-xcb|xcb(-\w+)?)\.so/,
  /^lib(fontconfig|freetype|harfbuzz|asound|udev)\.so/,
];
const WEBKIT_PARTS = [
  'WebKitWebProcess',
  'WebKitNetworkProcess',
  'WebKitGPUProcess',
  'injected-bundle/libwebkit2gtkinjectedbundle.so',
];
/** GTK's file chooser aborts without its settings. */
const SCHEMAS = '/usr/share/glib-2.0/schemas/gschemas.compiled';

/** @param {string} appDir already holds the programs */
export function addLibraries(appDir) {
  const lib = join(appDir, 'usr/lib');
  /** @type {(source: string, path: string) => void} */
  const copy = (source, path) => cpSync(source, path, { dereference: true });

  const helpers = join(pkgConfig('webkit2gtk-4.1', 'libdir'), 'webkit2gtk-4.1');
  const parts = WEBKIT_PARTS.map((part) => join(helpers, part)).filter((part) => existsSync(part));
  for (const part of parts) copy(part, join(appDir, part));

  // Icon themes are SVG, which GTK reads through a plug-in.
  const svg = join(pkgConfig('gdk-pixbuf-2.0', 'gdk_pixbuf_moduledir'), 'libpixbufloader-svg.so');
  const libraries = [svg, ...neededBy([join(appDir, 'usr/bin/ferromino'), svg, ...parts])];
  for (const library of libraries) copy(library, join(lib, basename(library)));
  const loaders = output(pkgConfig('gdk-pixbuf-2.0', 'gdk_pixbuf_query_loaders'), [svg]);
  writeFileSync(join(lib, 'pixbuf-loaders.cache'), loaders.replace(svg, basename(svg)));

  copy(SCHEMAS, join(appDir, SCHEMAS));
  makeRelative(helpers, join(lib, 'libwebkit2gtk-4.1.so.0'));
  addLicences(libraries, join(appDir, 'usr/share'));
}

/**
 * @param {string} library
 * @param {string} variable
 */
function pkgConfig(library, variable) {
  return output('pkg-config', [`--variable=${variable}`, library]).trim();
}

/**
 * The libraries that these files load, directly or not, less those left to the system.
 * @param {string[]} files
 */
function neededBy(files) {
  const loaded = new Set(output('ldd', files).match(/(?<==> )\/\S+/g));
  return [...loaded].filter((path) => !FROM_THE_SYSTEM.some((name) => name.test(basename(path))));
}

/**
 * WebKit has the folder of its helper programs compiled in, and no setting for it. This makes that
 * path relative to the image's `usr`, keeping its length.
 * @param {string} helpers
 * @param {string} webkit
 */
function makeRelative(helpers, webkit) {
  const bytes = readFileSync(webkit);
  if (!bytes.includes(helpers)) fail(`${basename(webkit)} does not name ${helpers}`);
  for (let at = bytes.indexOf(helpers); at >= 0; at = bytes.indexOf(helpers, at)) {
    bytes.write('.'.padEnd('/usr'.length, '/'), at);
  }
  writeFileSync(webkit, bytes);
}

/**
 * Adds each library's copyright file, and a list of the source packages to rebuild them from.
 * @param {string[]} libraries
 * @param {string} share
 */
function addLicences(libraries, share) {
  // dpkg may know a file under /lib or under /usr/lib, which are one folder.
  const patterns = libraries.map((library) => `*${realpathSync(library).replace(/^\/usr/, '')}`);
  const owners = [
    ...new Set(output('dpkg-query', ['--search', ...patterns]).match(/^\S+(?=: )/gm)),
  ];
  for (const name of owners.map((owner) => owner.replace(/:.*/, ''))) {
    cpSync(`/usr/share/doc/${name}/copyright`, join(share, 'doc', name, 'copyright'), {
      dereference: true,
    });
  }
  cpSync('/usr/share/common-licenses', join(share, 'common-licenses'), {
    recursive: true,
    verbatimSymlinks: true,
  });
  const system = /^PRETTY_NAME="(.*)"/m.exec(readFileSync('/etc/os-release', 'utf8'))?.[1];
  const format = `\${Package}: \${source:Package} \${source:Version}\n`;
  writeFileSync(
    join(share, 'doc/ferromino/BUNDLED-LIBRARIES.txt'),
    `These packages of ${system} are in usr/lib. Each is followed by its source package.\n` +
      'In libwebkit2gtk, the path of the helper programs has been made relative.\n' +
      'The runtime that mounts the image, and its licences: https://github.com/AppImage/type2-runtime\n\n' +
      output('dpkg-query', ['--show', '-f', format, ...owners]),
  );
}
