import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { journey } from '../support/journey.js';

/** X key codes, which name a key by its place whatever the layout. */
const PLACE = { z: '52', x: '53', y: '29' };

journey(
  'keys work by place, once per press, and never as browser shortcuts',
  async ({ start, desktop }) => {
    const game = await start(['--mode', 'zen', '--seed', '3', '--height', '40']);
    await game.inPlay();
    const placed = async () => (await game.board()).stack.length / 4;

    for (const layout of ['fr', 'de', 'ru', 'us']) {
      desktop.run('setxkbmap', layout);
      game.keys('Caps_Lock', PLACE.z);
      await expect.poll(() => game.columns()).toEqual([3, 4]);
      game.keys(PLACE.x);
      await expect.poll(() => game.columns()).toEqual([3, 4, 5]);
    }

    // Long enough for the system's own key repeat to start.
    game.down('space');
    await sleep(1200);
    game.up('space');
    expect(await placed()).toBe(1);

    await game.browser.execute(() => {
      window.notReloaded = true;
      window.unhandled = [];
      addEventListener('keydown', (key) => key.defaultPrevented || window.unhandled.push(key.code));
    });
    desktop.xdotool('mousemove', '--window', game.window, 200, 200);
    desktop.xdotool('keydown', 'ctrl', 'click', 4, 'keyup', 'ctrl');
    game.keys('F5', 'ctrl+r', 'ctrl+f', 'ctrl+p', 'ctrl+plus', 'Down', 'Up');
    game.down('Shift_R');
    game.keys('space');
    game.up('Shift_R');
    await expect.poll(placed).toBe(2);
    const page = () => [window.notReloaded, window.unhandled, devicePixelRatio, scrollY];
    expect(await game.browser.execute(page)).toEqual([true, [], 1, 0]);

    game.keys('r');
    await expect.poll(placed).toBe(0);
  },
);

journey('Ctrl+Z goes by its letter', async ({ start, desktop }) => {
  const game = await start(['--mode', 'practice']);
  await game.inPlay();
  desktop.run('setxkbmap', 'de');
  game.keys('space');
  await expect.poll(async () => (await game.board()).stack).toHaveLength(4);
  game.down('ctrl');
  game.keys(PLACE.y);
  game.up('ctrl');
  await expect.poll(async () => (await game.board()).stack).toHaveLength(0);
});

journey(
  'each key is shown as it is printed, before it has been pressed',
  async ({ start, desktop }) => {
    desktop.run('setxkbmap', 'de');
    const game = await start(['--mode', 'practice']);
    await expect.poll(() => game.text()).toMatch(/Redo\s+Z.*Y ↑\s*turn/s);
  },
);

journey('losing focus pauses and releases the keys', async ({ start, desktop }) => {
  const game = await start(['--mode', 'zen', '--seed', '3']);
  await game.inPlay();
  game.down('Left');
  await expect.poll(() => game.columns()).toEqual([0, 1, 2]);
  desktop.xdotool('windowminimize', '--sync', game.window);
  await game.shows('Paused');
  game.up('Left');
  await game.activate();
  game.keys('Escape');
  await game.inPlay();
  game.keys('Right');
  await sleep(400);
  expect(await game.columns()).toEqual([1, 2, 3]);

  process.kill(game.pid, 'SIGSTOP');
  await sleep(2500);
  process.kill(game.pid, 'SIGCONT');
  await game.shows('Paused');
});

journey(
  'a key is rebound, its clash is shown, and it works on the live board',
  async ({ start }) => {
    const game = await start();
    await game.choose('Settings');
    await game.shows('Start level');
    await game.goTo('Keys', 'Right');
    await game.choose('Move left, key 1');
    await game.shows('Press one');
    game.keys('x');
    await game.shows('X is set for Move left and Turn clockwise');
    game.keys('Return', 'j');
    await expect.poll(() => game.text()).not.toContain('is set for');

    await game.choose('Try it');
    await game.shows('Esc comes back');
    game.down('j');
    await expect.poll(async () => (await game.columns())[0]).toBe(0);
    game.up('j');
    game.keys('Escape');
    await game.shows('Try it on the board');
  },
);
