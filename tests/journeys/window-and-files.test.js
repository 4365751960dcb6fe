import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

for (const [width, height, scale] of [
  [4, 8, 1],
  [32, 40, 2],
]) {
  journey(
    `a ${width} × ${height} board fits any window at ${scale}00 %`,
    async ({ start, dataDir }) => {
      const flags = ['--mode', 'zen', '--width', `${width}`, '--height', `${height}`];
      const game = await start(flags, { GDK_SCALE: `${scale}` });
      await game.inPlay();
      game.keys('Up', 'space');
      for (const size of [
        [1900, 1100],
        [1000, 1160],
        [1200, 960],
      ]) {
        await game.resize(...size);
        await expect
          .poll(() => game.board())
          .toMatchObject({ width, height, inWindow: true, sharp: true });
        expect((await game.board()).stack.length).toBeGreaterThan(0);
      }
      // The keys that were used have been saved as learnt, and the flags must not have been.
      const saved = JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8'));
      expect(saved).toMatchObject({ width: 10, height: 20, learnt: ['turn', 'hard'] });
    },
  );
}

journey(
  'damaged files are kept, the player is told, and games are saved',
  async ({ start, dataDir }) => {
    const damaged = 'neither JSON nor a database';
    for (const file of ['settings.json', 'scores.db']) writeFileSync(join(dataDir, file), damaged);
    const game = await start();
    await game.shows('settings.json was damaged');
    await game.shows('scores.db was damaged');
    for (const file of ['settings.damaged-1.json', 'scores.damaged-1.db']) {
      expect(readFileSync(join(dataDir, file), 'utf8')).toBe(damaged);
    }
    await game.choose('Marathon');
    await game.inPlay();
    await game.lose();
    expect(cli(dataDir, 'scores')).toHaveLength(1);
  },
);

journey('play goes on where nothing can be saved', async ({ start, dataDir }) => {
  writeFileSync(join(dataDir, 'a file'), '');
  const game = await start(['--mode', 'marathon'], { FERROMINO_DATA_DIR: join(dataDir, 'a file') });
  await game.inPlay();
  await game.lose();
  await game.shows('This game could not be saved');
  await game.shows('Nothing is being saved');
});

test('flags are answered without a display', () => {
  const run = (...args) => spawnSync('target/debug/ferromino', args, { env: {}, encoding: 'utf8' });
  expect(run('--help').stdout).toContain('--mode <MODE>');
  expect(run('--version').stdout).toMatch(/^ferromino \d/);
  expect(run('--width', '-3')).toMatchObject({
    status: 2,
    stderr:
      "ferromino: invalid value '-3' for '--width <W>': expected a whole number from 4 to 32\n",
  });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('no display') });
});
