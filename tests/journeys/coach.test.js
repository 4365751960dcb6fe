import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

const cells = (game) => expect.poll(async () => (await game.board()).stack.length);

journey(
  'a lost game is reviewed, played on from its worst move, undone and retried',
  async ({ start, dataDir }) => {
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ strictness: 'intermediate' }));
    const game = await start(['--mode', 'marathon', '--seed', '3']);
    await game.inPlay();
    await game.lose();
    game.keys('v');
    await game.shows('Cost most');
    await expect.poll(() => game.text()).not.toContain('Stop');
    game.keys('Home');
    await game.shows('PIECE 1 ·');
    game.keys('1');
    await game.shows('BLUNDER');
    const { stack } = await game.board();

    game.keys('p');
    await game.shows('Back to the review');
    await cells(game).toBe(stack.length);
    game.keys('Left', 'Left', 'Left', 'space');
    await cells(game).toBe(stack.length + 4);
    game.keys('ctrl+z');
    await expect.poll(async () => (await game.board()).stack).toEqual(stack);
    game.keys('y');
    await cells(game).toBe(stack.length + 4);

    await game.click('Back to the review');
    await game.shows('Cost most');
    game.keys('r');
    await game.shows('0 of');
    game.keys('space');
    await game.shows('This one will come back');
    game.keys('Return');
    await game.shows('Find a better place');
    expect(cli(dataDir, 'scores')).toHaveLength(1);
  },
);

journey(
  'a review leaves out what came after giving up, goes to where the game turned, and keeps its strictness',
  async ({ start, dataDir }) => {
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ strictness: 'expert' }));
    const game = await start(['--mode', 'marathon', '--seed', '3']);
    await game.inPlay();
    for (let piece = 0; piece < 5; piece += 1) game.keys('Left', 'space');
    await game.lose();
    game.keys('v');
    await game.shows('Lost: ');
    await game.shows('after giving up');
    game.keys('End');
    await game.shows('NOT COUNTED');
    game.keys('l');
    await game.shows('It turned on this');
    game.keys('space');
    await game.shows('goes on the outline');
    await game.shows('Keys:');

    game.keys('s');
    await game.shows('Strictness: Beginner');
    await game.shows('To fix');
    expect(await game.text()).not.toContain('inaccurac');
    const settings = () => JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8'));
    await expect.poll(() => settings().strictness).toBe('beginner');
  },
);

journey(
  'a sprint’s review says where the time went, and goes to its slowest piece',
  async ({ start, dataDir }) => {
    const game = await start(['tests/data/imports/sprint.ttr']);
    await game.shows('Review');
    const [{ id }] = cli(dataDir, 'games');
    const [slowest] = cli(dataDir, 'review', '--game', String(id)).sprint.slowest;
    await game.choose('Review', 'Right');
    await game.shows('accuracy');
    game.keys('t');
    await game.shows('Hesitation');
    await game.shows(`PIECE ${slowest.index + 1} ·`);
    await game.shows(`It took ${(slowest.ms.total / 1000).toFixed(2)} s`);
  },
);

journey(
  'a board is edited by mouse and keys, solved, copied as a link and opened again',
  async ({ start }) => {
    const game = await start(['--mode', 'practice']);
    await game.click('Edit board and queue');
    await game.shows('Edit the board');
    game.down('space');
    game.keys(...Array(9).fill('Right'));
    game.up('space');
    game.keys('Return');
    await game.shows('Row 1 is full');
    game.down('BackSpace');
    game.keys('Left', 'Left', 'Left');
    game.up('BackSpace');
    await game.click('Column 7, row 1: empty');
    await cells(game).toBe(7);
    game.desktop.xdotool('click', 3);
    await cells(game).toBe(6);
    game.keys('Tab');
    await game.goTo('HOLD');
    game.keys('Tab');
    game.type('oi');
    game.keys('Return');
    await game.inPlay();
    game.keys('f');
    await game.shows('An all-clear in 1 piece: I');

    await game.click('Copy as fumen');
    await game.click('Copy');
    await game.shows('Copied');
    await game.click('Close');
    game.keys('space');
    await cells(game).toBe(10);
    await game.click('Open a fumen link');
    game.type('v105@7eAA4G');
    game.keys('Return');
    await game.shows('of version 105');
    game.keys('ctrl+v');
    await game.shows('#Q=[](O)I');
    await cells(game).toBe(6);
  },
);

journey(
  'an old link opens, and the finder says when it knows too few pieces',
  async ({ start }) => {
    const game = await start(['--mode', 'practice']);
    await game.click('Open a fumen link');
    game.type('v110@7eAA4G');
    game.keys('Return');
    await game.inPlay();
    game.keys('f');
    await game.shows('there is room for an all-clear in 10, and you can see 6');
  },
);
