import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { cli, PROGRAMS } from '../support/game.js';
import { journey, windowJourney } from '../support/journey.js';

function script(dataDir, name, line) {
  const file = join(dataDir, name);
  writeFileSync(file, `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return file;
}

journey(
  'the robot plays beside the menu, and rests while another window is in front',
  async ({ start }) => {
    const first = await start();
    await expect.poll(async () => (await first.board()).stack.length).toBeGreaterThan(4);
    await start();
    await first.shows('RESTING');
    await first.activate();
    await first.shows('THE ROBOT IS PLAYING');
  },
);

journey(
  'the robot is sped up, taken over from, asked for a hint and handed the game again',
  async ({ start, dataDir }) => {
    const game = await start(['--autoplay', '--mode', 'sprint', '--seed', '2']);
    await game.shows('3 pieces a second');
    await expect.poll(() => game.stat('Pieces').then(Number)).toBeGreaterThan(2);
    game.keys('b');
    await game.shows('not ranked');
    const pieces = await game.stat('Pieces');
    // Only a hint's outline is this bright in all three colours, wherever the ghost is.
    const outline = () =>
      game.browser.execute(() => {
        const canvas = document.querySelector('.board canvas:last-child');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let pixels = 0;
        for (let at = 0; at < data.length; at += 4)
          if (Math.min(data[at], data[at + 1], data[at + 2], data[at + 3]) > 225) pixels += 1;
        return pixels;
      });
    expect(await outline()).toBeLessThan(200);
    game.keys('h');
    await expect.poll(outline).toBeGreaterThan(200);
    await sleep(1000);
    expect(await game.stat('Pieces')).toBe(pieces);

    game.keys('b');
    await game.shows('take over');
    for (const speed of ['4 pieces', '6 pieces', '8 pieces', '12 pieces', '20 pieces']) {
      game.keys('Right');
      await game.shows(speed);
    }
    await game.shows('the robot played or hinted');
    const [stored] = cli(dataDir, 'scores');
    expect(stored).toMatchObject({ mode: 'sprint', ranked: false });
    cli(dataDir, 'replay', 'export', String(stored.id), '--out', join(dataDir, 'game.ferro'));
    expect(cli(dataDir, 'replay', 'verify', join(dataDir, 'game.ferro')).ok).toBe(true);
  },
);

journey('a versus game is lost and watched with both boards', async ({ start, dataDir }) => {
  writeFileSync(join(dataDir, 'settings.json'), '{"versus_rounds": 1}');
  const game = await start();
  await game.choose('Versus');
  await game.click('Level 9');
  await game.click('Play the robot');
  await game.shows('Robot, level 9');
  await game.inPlay();
  await game.lose('Defeat');
  await game.choose('Replay', 'Right');
  await game.shows('Replay');
  game.keys('End');
  await game.shows('0 – 1');
  expect(await game.browser.execute(() => document.querySelectorAll('.board').length)).toBe(2);
});

windowJourney(
  'an outside bot plays, and one that prints rubbish forfeits',
  async ({ start, dataDir }) => {
    writeFileSync(join(dataDir, 'settings.json'), '{"versus_level": 10}');
    const game = await start();
    const challenge = async (program) => {
      await game.shows('Marathon');
      await game.choose('Versus');
      await game.click('Play an outside bot…');
      await game.answerFileDialog(program);
    };
    await challenge(
      script(dataDir, 'good bot', `exec '${resolve(PROGRAMS, 'ferromino-cli')}' tbp`),
    );
    await game.shows('Ferromino');
    await expect.poll(async () => (await game.board(1)).stack.length).toBeGreaterThan(8);
    game.keys('Escape');
    await game.choose('End game');

    await challenge(script(dataDir, '<b>bad', 'echo rubbish; exec sleep 100'));
    await game.shows('“<b>bad” forfeits: it sent rubbish (a line is not a message of the protocol');
    await game.shows('The bot forfeits');
  },
);
