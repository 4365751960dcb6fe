// The real page in Chromium, which is what shows it on Windows, over the bridge to the real app.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BACKEND, PAGE } from '../bridge/addresses.js';
import { PAGE_FOLDER } from '../bridge/build-page.js';
import { drive, PROGRAMS } from './game.js';

function flags(port, profile, scale) {
  const toServer = [PAGE, BACKEND].map((url) => `MAP ${new URL(url).host} 127.0.0.1:${port}`);
  return [
    `--app=${PAGE}/index.html`,
    `--host-resolver-rules=${toServer}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    `--user-data-dir=${profile}`,
    `--force-device-scale-factor=${scale}`,
    '--window-size=1040,740',
    '--no-proxy-server',
    '--disable-gpu',
    '--disable-quic',
    '--disable-component-update',
    '--disable-dev-shm-usage',
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ];
}

/** Takes what `launch` takes. The game's `pid` is the bridge's. */
export async function launchInChromium(desktop, dataDir, args = [], extraEnv = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'ferromino-chromium-'));
  const env = { ...desktop.env, FERROMINO_DATA_DIR: dataDir, TMPDIR: scratch, ...extraEnv };
  const server = spawn(
    process.execPath,
    ['tests/bridge/server.js', PAGE_FOLDER, `${PROGRAMS}/ferromino-bridge`, ...args],
    { env, stdio: ['ignore', 'pipe', 'inherit'], detached: true },
  );
  const { port, pid } = JSON.parse(await once(server.stdout, 'data'));
  return drive(desktop, {
    driver: 'chromedriver',
    env,
    pid,
    capabilities: {
      'goog:chromeOptions': {
        args: flags(port, join(scratch, 'profile'), extraEnv.GDK_SCALE ?? 1),
        // These two leave nothing in the window but the page.
        excludeSwitches: ['enable-automation'],
        prefs: { 'browser.custom_chrome_frame': false },
      },
    },
    // After being minimized, Chromium's frame keeps the keys from its page.
    refocus: (browser) => browser.sendCommand('Page.bringToFront', {}),
    clearUp() {
      process.kill(-server.pid, 'SIGKILL');
      rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
    },
  });
}
