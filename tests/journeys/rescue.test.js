import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli } from '../support/game.js';
import { journey } from '../support/journey.js';

const sample = () => readFileSync('tests/data/scores-1.db');
const games = JSON.parse(readFileSync('tests/data/scores-1.json', 'utf8'));

journey('the games of a damaged database are rescued and counted', async ({ start, dataDir }) => {
  writeFileSync(join(dataDir, 'scores.db'), sample().fill(0xab, 0, 4096));
  const game = await start();
  await game.shows('scores.db was damaged (file is not a database)');
  await game.shows(
    `Games rescued: ${games.length}. Replays: ${games.length}. Games in progress: 1.`,
  );
  expect(cli(dataDir, 'scores')).toEqual(games);
});

journey('a game and a name that cannot be read are reported', async ({ start, dataDir }) => {
  const scores = sample();
  scores.write('chess', scores.indexOf('ultra'));
  writeFileSync(join(dataDir, 'scores.db'), scores);
  writeFileSync(join(dataDir, 'settings.json'), '{"name": "Zoë", /* mine */}', 'latin1');
  const game = await start();
  await game.shows('not UTF-8');
  await game.click('Games');
  await game.shows('whose “mode” is not understood');
});
