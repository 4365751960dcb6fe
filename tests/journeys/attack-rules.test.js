import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

/** Kept practice from before there was a choice: an S above a slot that it can spin into. */
const PRACTICE = {
  rules: {
    set: 'modern',
    width: 10,
    height: 20,
    level: 1,
    level_rises: false,
    randomizer: 'bag',
    kicks: 'srs',
    hold: true,
    lock_ms: 500,
  },
  previews: 5,
  gravity: false,
  page: 0,
  sheets: {
    0: {
      so_far: [
        [
          'drawn',
          { rows: ['......G...', 'GGGG..GGGG', 'GGG..GGGGG', 'GGGGGGGGG.'], hold: '', queue: 'S' },
        ],
      ],
      undone: [],
    },
  },
};

journey(
  'the league rules are chosen for practice, versus and custom, and handling is typed in frames',
  async ({ start, dataDir }) => {
    const file = join(dataDir, 'settings.json');
    const settings = () => expect.poll(() => JSON.parse(readFileSync(file, 'utf8')));
    writeFileSync(file, '{"versus_rounds": 1, "handling": {"soft_drop": "instant"}}');
    writeFileSync(join(dataDir, 'practice.json'), JSON.stringify({ version: 1, saved: PRACTICE }));
    const game = await start();

    await game.chooseMode('Practice');
    await game.click('Rules: Modern');
    await game.click('TETR.IO');
    await game.click('Close');
    await expect.poll(() => game.text()).not.toContain('Close');
    await expect.poll(() => game.stat('Surge')).toBe('0');
    game.keys('z', 'Right', 'Down', 'z', 'space');
    await game.shows('Mini S-spin double');
    expect(await game.stat('Attack')).toBe('2');
    await game.click('Menu');

    await game.choose('Versus');
    await game.click('TETR.IO');
    await game.shows('Any piece spins');
    await game.click('Play the robot');
    await game.inPlay();
    await game.lose('Defeat');
    await game.shows('the tables are for Modern’s attack rules');
    expect(cli(dataDir, 'scores')).toMatchObject([{ mode: 'versus', ranked: false }]);
    await game.click('Replay');
    await game.shows('SURGE');
    game.keys('Escape');
    await game.click('Menu');

    await game.chooseMode('Custom');
    await game.click('Old TETR.IO');
    game.keys('Escape');
    await game.shows('Watch the robot');
    game.keys('Escape');

    await game.click('Settings');
    await game.click('Handling');
    await game.click('Frames, 60 a second');
    await game.click('Delay (DAS), as a number');
    game.type('7.5');
    await settings().toMatchObject({
      practice_attack: 'tetrio',
      versus_attack: 'tetrio',
      custom: { attack: 'tetrio-chain' },
      handling: { das_ms: 125 },
    });
  },
);
