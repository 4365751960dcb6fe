// Takes pieces to their places with real keys. Where those are, it reads from the snapshots.

import { until } from './desktop.js';

const KEYS = {
  left: 'Left',
  right: 'Right',
  cw: 'x',
  ccw: 'z',
  flip: 'a',
  soft: 'Down',
  hold: 'c',
};

const column = ({ cells }) => Math.min(...cells.map(([x]) => x));

function form(figure) {
  const row = Math.min(...figure.cells.map(([, y]) => y));
  return String(figure.cells.map(([x, y]) => [x - column(figure), y - row]).sort());
}

/** For a game with the default keys and an instant soft drop, which has no gravity. */
export async function steer(game) {
  await game.browser.execute(() => {
    const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
    const handler = transformCallback(({ payload }) => {
      window.lastState = payload;
    });
    return invoke('plugin:event|listen', { event: 'state', target: { kind: 'Any' }, handler });
  });
  const view = () => until(() => game.browser.execute(() => window.lastState?.game), 'a board');
  const field = async () => (await view()).field;
  const panel = async () => (await view()).practice.train;
  const seen = async () => JSON.stringify([await field(), await panel()]);

  /** Returns once the key has changed the board or the panel. */
  async function press(key) {
    const before = await seen();
    game.keys(key);
    await until(async () => (await seen()) !== before, `${key} to act`);
  }

  async function byKeys(route) {
    for (const { key, held, times } of route.keys) {
      if (key === 'soft' && !held) throw new Error('an instant soft drop cannot stop half-way');
      for (let taps = 0; taps < times; taps += 1) await press(KEYS[key]);
      const isFree = async () => {
        const { piece, stack } = await field();
        const by = key === 'left' ? -1 : 1;
        return piece.cells.every(([x, y]) => (stack.at(-1 - y) ?? '.'.repeat(10))[x + by] === '.');
      };
      while (held && key !== 'soft' && (await isFree())) await press(KEYS[key]);
    }
  }

  async function fromAbove(target) {
    if ((await field()).piece.shape !== target.shape) await press(KEYS.hold);
    while (form((await field()).piece) !== form(target)) await press(KEYS.cw);
    const by = column(target) - column((await field()).piece);
    for (let taps = 0; taps < Math.abs(by); taps += 1) await press(by < 0 ? 'Left' : 'Right');
  }

  /** `route` has the keys, if it is no straight drop. */
  async function place(target, route) {
    await (route ? byKeys(route) : fromAbove(target));
    await press('space');
  }

  const exercise = async () => (await panel()).exercise;
  const outlined = async () => [(await field()).hint, (await exercise()).route];

  /** Asks for a hint before each move while the exercise `goesOn`. Gives the moves, for `place`. */
  async function byHints(goesOn) {
    const moves = [];
    while (goesOn(await exercise())) {
      await press('h');
      moves.push(await outlined());
      await place(...moves.at(-1));
    }
    return moves;
  }

  return {
    field,
    panel,
    press,
    place,
    exercise,
    byHints,
    followOutline: async () => place(...(await outlined())),
  };
}
