import { expect, test } from 'vitest';
import { Live } from './live.svelte';

type Snapshot = { game: { ms: number; stack: string[] } | null };

const inGame = (replaced: Record<string, unknown>) => ({
  replaced: {},
  within: { game: { replaced, within: {} } },
});

test('only what has changed is replaced', () => {
  const live = new Live<Snapshot>();
  const stack = ['TTT.'];
  live.apply(inGame({ ms: 0, stack }));
  const { game } = live.current;
  live.apply(inGame({ ms: 100 }));
  expect(live.current).toEqual({ game: { ms: 100, stack } });
  expect(live.current.game).toBe(game);
  expect(game?.stack).toBe(stack);
});

test('a game that has gone keeps its last state, for the screen that is closing', () => {
  const live = new Live<Snapshot>();
  live.apply(inGame({ ms: 100 }));
  const { game } = live.current;
  live.apply({ replaced: { game: null }, within: {} });
  expect(live.current.game).toBe(null);
  live.apply(inGame({ ms: 0 }));
  expect([game?.ms, live.current.game?.ms]).toEqual([100, 0]);
});
