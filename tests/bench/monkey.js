// Random keys, clicks, resizes and focus changes at the real app, for an hour or the minutes given.
// After each minute it must still get to its menu and play, with no key stuck and no error thrown.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop, until } from '../support/desktop.js';
import { launch } from '../support/game.js';
import { megabytes } from '../support/processes.js';

const MINUTES = Number(process.argv[2] ?? 60);
const HELD = ['Left', 'Right', 'Down', 'space', 'Shift_L', 'r'];
const KEYS =
  'Left Left Right Right Up Down Down space space space Return Return Escape Tab z x a c h b u y f v p m r w s d g n comma period slash 1 Prior Next Home End BackSpace'.split(
    ' ',
  );

/** Each minute starts at the next of these, since chance seldom gets far from the menu. */
const STARTS = [
  ['play_ladder', { visit: null }],
  ['play_two', {}],
  ...['versus', 'train', 'history', 'settings', 'openers', 'insights'].map((page) => [
    'open',
    { page },
  ]),
  ...['versus', 'practice', 'classic'].map((mode) => ['new_game', { mode }]),
  ['train', { plan: { kind: 'workout' }, visit: null }],
  ['back', {}],
];

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const pick = (list) => list[below(list.length)];

const scratch = mkdtempSync(join(tmpdir(), 'ferromino-monkey-'));
const desktop = await startDesktop();
const game = await launch(desktop, scratch);
let size = [1040, 740];

/** Runs in the page. Quitting is no fault, and a file dialog would let chance write or start any file. */
function prepare() {
  window.errors = [];
  addEventListener('error', ({ message }) => {
    // This one only says that a new size takes a second frame to settle.
    if (!message.startsWith('ResizeObserver loop')) window.errors.push(message);
  });
  addEventListener('unhandledrejection', (event) => window.errors.push(String(event.reason)));
  const isBarred = (target) => {
    const button = target.closest?.('button');
    return button?.matches('nav .pages > :last-child') || button?.innerText.trim().endsWith('…');
  };
  addEventListener('click', (event) => isBarred(event.target) && event.stopPropagation(), true);
}

const activate = () => desktop.xdotool('windowactivate', '--sync', game.window);

async function act() {
  const roll = below(100);
  if (roll < 62)
    desktop.xdotool(
      'key',
      '--delay',
      25,
      ...Array.from({ length: 1 + below(5) }, () => pick(KEYS)),
    );
  else if (roll < 74) desktop.xdotool(below(3) ? 'keyup' : 'keydown', pick(HELD));
  else if (roll < 98)
    desktop.xdotool(
      'mousemove',
      '--window',
      game.window,
      5 + below(size[0] - 10),
      5 + below(size[1] - 10),
      'click',
      '--delay',
      1,
      pick([1, 1, 1, 3, 4, 5]),
    );
  else if (roll < 99) {
    size = [480 + below(900), 480 + below(600)];
    desktop.xdotool('windowmove', game.window, 0, 0, 'windowsize', game.window, ...size);
  } else {
    desktop.xdotool('windowminimize', game.window, 'sleep', 0.2);
    activate();
  }
  await sleep(below(250));
}

/** Through the page's own buttons and Esc. */
async function backToMenu() {
  const step = () => {
    if (document.querySelector('nav .pages')) return true;
    const buttons = [...document.querySelectorAll('button')].filter(
      (button) => button.offsetWidth && !button.closest('[inert]'),
    );
    const leave = buttons.findLast((button) =>
      /^(Save and leave|End game|Menu|Back to )/.test(button.innerText),
    );
    leave?.click();
    return leave ? null : false;
  };
  await until(async () => {
    const found = await game.browser.execute(step);
    if (found === false) game.keys('Escape');
    await sleep(250);
    return found;
  }, 'the menu');
}

async function check() {
  desktop.xdotool('keyup', ...HELD);
  activate();
  // The way back goes by English words. The page reads the settings when it gets the focus.
  await game.browser.execute(async () => {
    await window.__TAURI_INTERNALS__.invoke('change_settings', { patch: { language: 'english' } });
    dispatchEvent(new Event('focus'));
  });
  await backToMenu();
  await game.browser.execute(async () => {
    const { invoke } = window.__TAURI_INTERNALS__;
    const { keys, look, width } = (await invoke('preferences')).defaults;
    // Chance may have bound the keys to anything, or filled the screen.
    await invoke('change_settings', { patch: { keys, look, width } });
    await invoke('new_game', { mode: 'practice' });
  });
  await game.inPlay();
  const before = String((await game.board()).piece);
  await sleep(500);
  if (String((await game.board()).piece) !== before) throw new Error('a key is stuck');
  await backToMenu();
  const errors = await game.browser.execute(() => window.errors);
  if (errors.length > 0) throw new Error(`the page threw ${errors.join('; ')}`);
}

try {
  await game.browser.execute(prepare);
  const started = Date.now();
  for (let minute = 1; minute <= MINUTES; minute += 1) {
    const command = (name, args) => window.__TAURI_INTERNALS__.invoke(name, args);
    await game.browser.execute(command, ...STARTS[(minute - 1) % STARTS.length]);
    let acts = 0;
    for (; Date.now() < started + 60_000 * minute; acts += 1) await act();
    await check();
    console.log(
      `minute ${minute}: ${acts} acts, ${megabytes(game.pid, 'Anonymous').toFixed(0)} MB allocated`,
    );
  }
} catch (error) {
  desktop.run('import', '-window', 'root', 'target/monkey.png');
  throw error;
} finally {
  await game.kill();
  desktop.stop();
  rmSync(scratch, { recursive: true, force: true });
}
