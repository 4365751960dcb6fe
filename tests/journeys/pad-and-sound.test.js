import { execFileSync } from 'node:child_process';
import { constants, openSync, readFileSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { journey, windowJourney } from '../support/journey.js';
import { padOf } from '../support/pad.js';

journey(
  'a pad plays, is rebound in the settings, and pauses when it is unplugged',
  async ({ start }) => {
    const game = await start(['--seed', '3']);
    const pad = padOf(game);
    await pad.tap('South');
    await game.inPlay();
    await pad.set('DPadLeft', true);
    await pad.tap('DPadUp');
    await expect.poll(() => game.columns()).toEqual([0, 1, 2]);
    expect((await game.board()).stack).toEqual([]);
    await pad.unplug();
    await game.shows('Paused');

    await pad.goTo('Settings', 'DPadDown');
    await pad.tap('South');
    await game.shows('Start level');
    await pad.goTo('Start level', 'DPadDown');
    await pad.tap('DPadRight');
    await game.shows('793 ms');
    await pad.tap('DPadUp');
    await pad.goTo('Pad', 'DPadRight');
    await pad.goTo('Hard drop, key 2', 'RightBumper');
    await pad.tap('South', 'RightStickDown');
    await game.shows('R stick ↓');
    await pad.tap('East');
    await game.shows('Paused');
    await pad.tap('Start');
    await game.inPlay();
    await pad.tap('RightStickDown');
    await expect.poll(async () => (await game.board()).stack.length).toBe(4);
  },
);

journey(
  'a pad waits for the focus, and its guard can be off',
  async ({ start, desktop, dataDir }) => {
    writeFileSync(join(dataDir, 'settings.json'), '{"pad_guard": false}');
    const game = await start(['--mode', 'zen']);
    const pad = padOf(game);
    await game.inPlay();
    desktop.xdotool('windowminimize', '--sync', game.window);
    await game.shows('Paused');
    await pad.tap('Start');
    await game.activate();
    await sleep(500);
    expect(await game.text()).toContain('Paused');
    await pad.tap('Start');
    await game.inPlay();
    await pad.set('DPadLeft', true);
    await pad.tap('DPadUp');
    await expect.poll(async () => (await game.board()).stack).toHaveLength(4);
  },
);

/** A sound card that is a pipe, read at about its rate, for a game with this home folder. */
function soundCard(home) {
  const pipe = join(home, 'card');
  rmSync(pipe, { force: true });
  execFileSync('mkfifo', [pipe]);
  writeFileSync(
    join(home, '.asoundrc'),
    `pcm.!default { type file; slave.pcm null; file "${pipe}"; format raw }`,
  );
  const [card, chunk] = [
    openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK),
    Buffer.alloc(8192),
  ];
  const heard = { at: 0 };
  const timer = setInterval(() => {
    try {
      if (chunk.subarray(0, readSync(card, chunk)).some(Boolean)) heard.at = Date.now();
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }, 20);
  onTestFinished(() => clearInterval(timer));
  return {
    isSounding: () => Date.now() - heard.at < 700,
    /** It takes no more samples. */
    unplug: () => clearInterval(timer),
  };
}

windowJourney('sound comes back after its device has gone away', async ({ start, dataDir }) => {
  const card = soundCard(dataDir);
  const game = await start(['--mode', 'zen'], { HOME: dataDir });
  await game.inPlay();
  await expect.poll(card.isSounding).toBe(true);
  card.unplug();
  await expect.poll(card.isSounding).toBe(false);
  await expect.poll(soundCard(dataDir).isSounding).toBe(true);
});

windowJourney('a game is heard, and one key mutes it for good', async ({ start, dataDir }) => {
  const { isSounding } = soundCard(dataDir);
  const game = await start(['--mode', 'zen'], { HOME: dataDir });
  await game.inPlay();
  await expect.poll(isSounding).toBe(true);
  game.keys('m');
  await expect.poll(isSounding).toBe(false);
  expect(JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8')).sound.muted).toBe(true);
  game.keys('m');
  await expect.poll(isSounding).toBe(true);
});
