import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';
import { layoutFaults } from '../support/layout.js';

for (const [width, height, scale] of [
  [4, 8, 1],
  [32, 8, 1],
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
        expect(await game.browser.execute(layoutFaults)).toEqual([]);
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
    await game.choose('Play');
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

journey('a pause draws nothing', async ({ start }) => {
  const game = await start(['--mode', 'marathon']);
  await game.inPlay();
  await game.browser.execute(() => {
    window.changes = 0;
    const count = () => (window.changes += 1);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(count).observe(document, everything);
    const pen = CanvasRenderingContext2D.prototype;
    for (const name of ['clearRect', 'fillRect', 'drawImage'])
      pen[name] = new Proxy(pen[name], { apply: (...call) => count() && Reflect.apply(...call) });
  });
  const drawing = () =>
    game.browser.execute(() => [window.changes, document.getAnimations().length]);
  game.keys('Escape');
  await game.shows('Paused');
  await sleep(500);
  const [changes] = await drawing();
  expect(changes).toBeGreaterThan(0);
  await sleep(1500);
  expect(await drawing()).toEqual([changes, 0]);
});

journey('the page cannot use the network', async ({ start }) => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const ask = (address) =>
    fetch(address, { mode: 'no-cors' }).then(
      () => 'answered',
      () => 'refused',
    );
  const address = `http://127.0.0.1:${server.address().port}/`;
  const game = await start();
  expect([await ask(address), await game.browser.execute(ask, address)]).toEqual([
    'answered',
    'refused',
  ]);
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
  for (const [flags, cause] of [
    [['3'], 'expected a whole number from 1 to 2'],
    [['2', '--mode', 'zen'], "needs '--mode versus', not 'zen'"],
    [['2', '--autoplay'], "cannot be used with '--autoplay'"],
  ])
    expect(run('--players', ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('no display') });
});
