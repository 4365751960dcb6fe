// Installs what building needs, and with --tests what the checks need. Rust and Node must be there.

import { existsSync, statSync } from 'node:fs';
import { installDebianPackages, isDebian } from './debian.js';
import { ask, fail, run } from './run.js';

const DEBIAN_BUILD = [
  'build-essential',
  'pkg-config',
  'libwebkit2gtk-4.1-dev',
  'libgtk-3-dev',
  'libasound2-dev',
  'libudev-dev',
];
const DEBIAN_TESTS = [
  'webkit2gtk-driver',
  'xvfb',
  'xdotool',
  'openbox',
  'imagemagick',
  'x11-xkb-utils',
  'fonts-noto-cjk',
  'desktop-file-utils',
  'appstream',
];
/** Apart from the rest, since on Ubuntu it is a snap, which no container can run. */
const DEBIAN_CHROMIUM = ['chromium', 'chromium-driver'];
const PREREQUISITES = 'https://tauri.app/start/prerequisites/';

const forTests = process.argv.includes('--tests');
const needsChromium = !process.argv.includes('--no-chromium');

function checkRust() {
  if (!ask('cargo', ['--version'])) fail('Rust is missing. Install it from https://rustup.rs.');
  if (forTests && !(ask('cargo', ['clippy', '-V']) && ask('cargo', ['fmt', '--version']))) {
    run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
  }
}

function checkSystem() {
  if (isDebian) {
    const forChecks = [...DEBIAN_TESTS, ...(needsChromium ? DEBIAN_CHROMIUM : [])];
    installDebianPackages([...DEBIAN_BUILD, ...(forTests ? forChecks : [])]);
  } else if (
    process.platform === 'linux' &&
    !ask('pkg-config', ['--modversion', 'webkit2gtk-4.1', 'alsa', 'libudev'])
  ) {
    fail(
      'WebKitGTK 4.1, ALSA, udev or pkg-config is missing. ' +
        'On Fedora: sudo dnf install gcc webkit2gtk4.1-devel alsa-lib-devel systemd-devel. ' +
        `On Arch: sudo pacman -S base-devel webkit2gtk-4.1 alsa-lib. For others, see ${PREREQUISITES}`,
    );
  } else if (process.platform === 'darwin' && !ask('xcode-select', ['--print-path'])) {
    fail("Apple's command line tools are missing. Install them with: xcode-select --install");
  } else if (
    process.platform === 'win32' &&
    !existsSync(`${process.env['ProgramFiles(x86)']}/Microsoft Visual Studio`)
  ) {
    fail(`Microsoft's C++ Build Tools are missing. See ${PREREQUISITES}`);
  }
}

function installNodePackages() {
  const installedAt = statSync('node_modules/.package-lock.json', {
    throwIfNoEntry: false,
  })?.mtimeMs;
  if ((installedAt ?? 0) < statSync('package-lock.json').mtimeMs) {
    run('npm', ['ci', '--include=dev', '--ignore-scripts']);
  }
}

checkRust();
checkSystem();
installNodePackages();
