import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

journey(
  'a game outlasts a closed window and a kill, and is stored once',
  async ({ start, desktop, dataDir }) => {
    let game = await start(['--mode', 'ultra', '--width', '12']);
    await game.inPlay();
    game.keys('Left', 'space', 'Up', 'space');
    await expect.poll(async () => (await game.board()).stack.length).toBe(8);
    const { stack } = await game.board();
    desktop.xdotool('key', 'alt+F4');
    await game.ended();

    const goOn = async () => {
      game = await start();
      await expect.poll(() => game.focused()).toContain('Continue');
      game.keys('Return');
      await game.shows('Paused');
      game.keys('Return');
      await game.inPlay();
    };
    await goOn();
    expect(await game.board()).toMatchObject({ width: 12, stack });
    game.keys('space');
    await sleep(5000);
    await game.kill();

    await goOn();
    expect((await game.board()).stack).toHaveLength(12);
    await game.lose();
    const [stored, ...others] = cli(dataDir, 'scores');
    expect([stored.mode, others]).toEqual(['ultra', []]);
    cli(dataDir, 'replay', 'export', String(stored.id), '--out', join(dataDir, 'game.ferro'));
    expect(cli(dataDir, 'replay', 'verify', join(dataDir, 'game.ferro')).ok).toBe(true);
    game.keys('Escape');
    await game.shows('Marathon');
    expect(await game.text()).not.toContain('Continue');
  },
);

journey('two copies that run at once keep both results', async ({ start, dataDir }) => {
  const first = await start(['--mode', 'tower', '--height', '8']);
  const second = await start(['--mode', 'ladder']);
  await second.inPlay();
  await second.lose();
  await first.activate();
  await first.shows('Paused');
  first.keys('Return');
  await first.inPlay();
  await first.lose();
  expect(cli(dataDir, 'scores').map((game) => game.mode)).toEqual(['tower', 'ladder']);
});

journey(
  'a button on screen repeats while it is held, as its key does',
  async ({ start, desktop, dataDir }) => {
    writeFileSync(join(dataDir, 'settings.json'), '{"buttons": true}');
    const game = await start(['--mode', 'zen', '--seed', '3']);
    await game.inPlay();
    await game.pointAt('Left');
    desktop.xdotool('mousedown', 1);
    await expect.poll(() => game.columns()).toEqual([0, 1, 2]);
    await game.pointAt('Drop');
    desktop.xdotool('mouseup', 1, 'click', 1);
    await expect
      .poll(async () => (await game.board()).stack)
      .toEqual([
        [0, 0],
        [1, 0],
        [1, 1],
        [2, 0],
      ]);
    await sleep(300);
    expect(await game.columns()).toContain(4);
    await game.click('Pause');
    await game.shows('Paused');
  },
);

journey('a custom game is set up, saved as a preset, and played', async ({ start, dataDir }) => {
  const game = await start();
  await game.chooseMode('Custom');
  await game.shows('Start from');
  await game.click('Board');
  await game.click('Width, as a number');
  game.type('6');
  await expect.poll(() => game.board()).toMatchObject({ width: 6 });
  await game.click('Height, as a number');
  game.type('90');
  await game.shows('Type a whole number from 8 to 40');
  await game.click('Presets');
  await game.click('Name of the preset');
  game.type('Narrow');
  game.keys('Return');
  await game.shows('Delete');

  await game.click('Rules');
  await game.click('Tower');
  await expect.poll(() => game.board()).toMatchObject({ width: 16 });
  await game.click('Presets');
  await game.click('Narrow');
  await expect.poll(() => game.board()).toMatchObject({ width: 6 });
  await game.click('Play');
  await game.shows('SCORE');
  await game.inPlay();
  await game.lose();
  await game.shows('Kept, but not ranked');
  expect(cli(dataDir, 'scores')).toMatchObject([
    { mode: 'custom', width: 6, height: 20, ranked: false },
  ]);
});
