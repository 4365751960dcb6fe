import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { until } from '../support/desktop.js';
import { journey } from '../support/journey.js';

const labelOf = (game, start) =>
  game.browser.execute(
    (start) => document.querySelector(`[aria-label^="${start}"]`)?.getAttribute('aria-label'),
    start,
  );

/** Of the well's floor. */
const wallColour = (game) =>
  game.browser.execute(() => {
    const grid = document.querySelector('.well canvas');
    return grid
      .getContext('2d')
      .getImageData(0, grid.height - 1, 1, 1)
      .data.join();
  });

journey(
  'Classic is changed to PAL in mid-game, and shows taps and DAS until they are hidden',
  async ({ start, dataDir }) => {
    const game = await start(['--mode', 'classic', '--seed', '1']);
    await game.inPlay();
    game.down('Left');
    await expect.poll(() => labelOf(game, 'DAS charge')).toBe('DAS charge: 16 of 16');
    game.up('Left');
    await until(async () => {
      game.keys('--delay', '100', 'Right', 'Right', 'Left', 'Left');
      return /^\d+\.\d/.test(await game.stat('Taps/s'));
    }, 'a tap rate');

    game.keys('Escape');
    await game.choose('Settings');
    for (const button of ['Classic', 'PAL', 'Tapping']) await game.click(button);
    await game.browser.execute(() =>
      document.querySelector('[aria-label^="Tap rate"] button').click(),
    );
    await game.click('Restart now');
    await expect.poll(() => labelOf(game, 'DAS charge')).toBe('DAS charge: 0 of 12');
    expect(await game.text()).not.toContain('TAPS/S');
    await game.inPlay();
    game.keys('Escape');
    await game.choose('Save and leave');
    await game.click('All modes');
    await game.shows('PAL · level 0');
    expect(JSON.parse(readFileSync(join(dataDir, 'settings.json')))).toMatchObject({
      classic_style: 'tap',
      classic_hidden: ['tap_rate'],
    });
  },
);

journey(
  'the robot plays through a transition from a head start, and the colours change',
  async ({ start, dataDir }) => {
    const settings = {
      classic_level: 29,
      classic_start: 'first',
      classic_style: 'tap',
      classic_tap_hz: 30,
      robot_speed: 100,
    };
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify(settings));
    const game = await start(['--mode', 'classic', '--seed', '1', '--autoplay']);
    await game.inPlay();
    expect([await game.stat('Lines'), await game.stat('At level 30')]).toEqual(['190', '–']);
    const before = await wallColour(game);
    await expect.poll(() => game.stat('Level'), { timeout: 120_000 }).toBe('30');
    expect(await game.stat('At level 30')).toMatch(/^[\d,]{5,}$/);
    expect(await wallColour(game)).not.toBe(before);
  },
);
