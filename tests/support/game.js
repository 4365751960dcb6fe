// The real game under a web driver. Keys and clicks go in through X; the driver only reads.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { remote } from 'webdriverio';
import { until } from './desktop.js';
import { awaitClick, middleOf } from './pointer.js';

export const PROGRAMS = resolve(process.env.FERROMINO_PROGRAMS ?? 'target/debug');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function cli(dataDir, ...args) {
  const env = { ...process.env, FERROMINO_DATA_DIR: dataDir };
  return JSON.parse(execFileSync(`${PROGRAMS}/ferromino-cli`, [...args, '--json'], { env }));
}

/** Starts the game's own window, in WebKitGTK. */
export function launch(desktop, dataDir, args = [], extraEnv = {}) {
  return drive(desktop, {
    driver: 'WebKitWebDriver',
    env: {
      ...desktop.env,
      FERROMINO_DATA_DIR: dataDir,
      TAURI_WEBVIEW_AUTOMATION: 'true',
      ...extraEnv,
    },
    capabilities: { 'webkitgtk:browserOptions': { binary: `${PROGRAMS}/ferromino`, args } },
  });
}

/**
 * Has the program `driver` open the page, and waits until that takes keys. `pid` is the app's
 * process, if that is not the window's. `refocus` runs when the window has come back to the front,
 * and `clearUp` once the driver has been killed.
 */
export async function drive(desktop, { driver, env, capabilities, pid, refocus, clearUp }) {
  const port = await freePort();
  const group = spawn(driver, [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  const killAll = () => {
    process.kill(-group.pid, 'SIGKILL');
    clearUp?.();
  };
  try {
    await until(() => fetch(`http://127.0.0.1:${port}/status`), 'the driver');
    const browser = await remote({
      hostname: '127.0.0.1',
      port,
      logLevel: 'silent',
      connectionRetryCount: 0,
      capabilities: { ...capabilities, 'wdio:enforceWebDriverClassic': true },
    });
    await until(
      () => browser.execute(() => document.hasFocus() && !!document.querySelector('main')),
      'the page',
    );
    const window = await until(() => desktop.xdotool('getactivewindow'), 'the window');
    pid ??= Number(desktop.xdotool('getwindowpid', window));
    return new Game({ desktop, browser, window, pid, refocus, killAll });
  } catch (error) {
    killAll();
    throw error;
  }
}

class Game {
  constructor(parts) {
    Object.assign(this, parts);
  }

  /** Taps keys, named as xdotool names them. */
  keys(...names) {
    this.desktop.xdotool('key', '--delay', 30, ...names);
  }

  down(name) {
    this.desktop.xdotool('keydown', name);
  }

  up(name) {
    this.desktop.xdotool('keyup', name);
  }

  type(words) {
    this.desktop.xdotool('type', '--delay', 30, '--', words);
  }

  /** All the words on screen. */
  text() {
    return this.browser.execute(() => document.body.innerText);
  }

  shows(words) {
    return until(async () => (await this.text()).includes(words), `"${words}" on screen`);
  }

  /** The name of the control that has the focus. */
  focused() {
    return this.browser.execute(() => {
      const control = document.activeElement;
      return (
        control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).innerText
      ).trim();
    });
  }

  /** Presses `arrow` until the named control has the focus. */
  async goTo(name, arrow = 'Down') {
    for (let presses = 0; presses < 20; presses += 1) {
      const from = await this.focused();
      if (from.startsWith(name)) return;
      this.keys(arrow);
      await until(async () => (await this.focused()) !== from, `the focus to leave "${from}"`);
    }
    throw new Error(`${arrow} never reaches "${name}"`);
  }

  async choose(name, arrow) {
    await this.goTo(name, arrow);
    this.keys('Return');
  }

  /** From the menu, by way of its list of modes. */
  async chooseMode(name) {
    await this.choose('All modes');
    await this.shows('Watch the robot');
    await this.choose(name);
  }

  /** Moves the real pointer to the control with this name. */
  async pointAt(name) {
    const place = await until(() => this.browser.execute(middleOf, name), `the control "${name}"`);
    this.desktop.xdotool('mousemove', '--window', this.window, ...place);
  }

  /** What a screen loads can move a control from under the pointer, and then it aims again. */
  async click(name) {
    await until(async () => {
      await this.pointAt(name);
      await this.browser.execute(awaitClick);
      this.desktop.xdotool('click', 1);
      const outcome = () => this.browser.execute(() => window.clickOutcome);
      return (await until(outcome, 'the click')) === 'hit';
    }, `a click on "${name}"`);
  }

  async answerFileDialog(path) {
    const active = () => this.desktop.xdotool('getactivewindow');
    await until(() => active() !== this.window, 'the file dialog');
    await sleep(500);
    this.keys('ctrl+l', 'ctrl+a');
    this.type(path);
    await until(async () => {
      if (active() === this.window) return true;
      await sleep(500);
      if (active() !== this.window) this.keys('Return');
    }, 'the dialog to close');
  }

  /** The figure under a label such as Score. */
  stat(label) {
    return this.browser.execute(
      (label) =>
        [...document.querySelectorAll('dt')].find((dt) => dt.textContent === label)
          ?.nextElementSibling.textContent,
      label,
    );
  }

  /** The board as it is drawn: its size, and the [column, row] cells of its stack and piece. */
  board(index = 0) {
    return this.browser.execute((index) => {
      const board = document.querySelectorAll('.board')[index];
      const [width, height] = board.getAttribute('aria-label').match(/\d+/g).map(Number);
      const [, stack, , piece] = board.querySelectorAll('canvas');
      const wall = Math.round(2 * devicePixelRatio);
      const cell = (stack.width - 2 * wall) / width;
      const solidCells = (canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const cells = [];
        for (let column = 0; column < width; column += 1) {
          for (let row = 0; row < height + 3; row += 1) {
            const x = Math.floor(wall + (column + 0.5) * cell);
            const y = Math.floor(canvas.height - wall - (row + 0.5) * cell);
            if (data[4 * (y * canvas.width + x) + 3] === 255) cells.push([column, row]);
          }
        }
        return cells;
      };
      const box = board.getBoundingClientRect();
      const inWindow =
        box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
      const sharp =
        Number.isInteger(cell) && Math.abs(box.width * devicePixelRatio - stack.width) < 0.1;
      return { width, height, inWindow, sharp, stack: solidCells(stack), piece: solidCells(piece) };
    }, index);
  }

  /** The columns that the falling piece covers, from the left. */
  async columns() {
    return [...new Set((await this.board()).piece.map(([column]) => column))];
  }

  /** Waits for the countdown to end. */
  inPlay() {
    const isCounting = () => this.browser.execute(() => !!document.querySelector('[role="timer"]'));
    return until(
      async () => (await this.board()).piece.length > 0 && !(await isCounting()),
      'a piece in play',
    );
  }

  /** Drops pieces until the result shows and takes keys. */
  async lose(title = 'Game over') {
    await until(async () => {
      this.keys('space');
      return (await this.text()).includes(title);
    }, 'the game to end');
    await this.listens();
  }

  /** From the pause, by way of the result, which must offer `again`. */
  async endToMenu(again = 'play again') {
    await this.click('End game');
    await this.shows(again);
    await this.listens();
    await this.click('Menu');
  }

  /** Types a name on the result, and goes back to its buttons. */
  async giveName(name) {
    this.keys('n');
    await until(
      () => this.browser.execute(() => document.activeElement.matches('input')),
      'the name field',
    );
    this.type(name);
    this.keys('Return');
    await this.shows('play again');
  }

  listens() {
    return until(
      () => this.browser.execute(() => document.activeElement !== document.body),
      'the focus',
    );
  }

  /** Brings the window back to the front, and waits until its page takes keys. */
  async activate() {
    this.desktop.xdotool('windowactivate', '--sync', this.window);
    await this.refocus?.(this.browser);
    await until(() => this.browser.execute(() => document.hasFocus()), 'the focus to come back');
  }

  async resize(width, height) {
    this.desktop.xdotool('windowmove', this.window, 0, 0, 'windowsize', this.window, width, height);
    const pixels = () =>
      this.browser.execute(() => [innerWidth, innerHeight].map((n) => n * devicePixelRatio));
    await until(async () => String(await pixels()) === String([width, height]), 'the new size');
    // The text follows the window in one frame, and the boards follow their room in the next.
    await this.browser.execute(async () => {
      for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
    });
  }

  screenshot(file) {
    this.desktop.run('import', '-window', this.window, file);
  }

  /** Ends the game, its web view and its driver with no chance to save anything. */
  async kill() {
    if (this.killed) return;
    this.killed = true;
    this.killAll();
    await this.ended();
  }

  ended() {
    return until(() => !existsSync(`/proc/${this.pid}/exe`), 'the process to end');
  }
}
