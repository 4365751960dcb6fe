import { expect, test } from 'vitest';
import { Live } from './live.svelte';

const snapshot = (ms: number, effects: string[] = []) => ({
  game: { ms, effects, field: { stack: ['TTT.'] } },
});
type Snapshot = ReturnType<typeof snapshot>;

test('only what has changed is replaced', () => {
  const live = new Live<Snapshot>();
  live.update(snapshot(0));
  const { game } = live.current;
  const { stack } = game.field;
  live.update(snapshot(100));
  expect(live.current).toEqual(snapshot(100));
  expect(live.current.game).toBe(game);
  expect(game.field.stack).toBe(stack);
});

test('the same effect twice running is two effects', () => {
  const live = new Live<Snapshot>();
  live.update(snapshot(0, ['locked']));
  const first = live.current.game.effects;
  live.update(snapshot(0, ['locked']));
  expect(live.current.game.effects).not.toBe(first);
});

test('a game that has gone keeps its last state, for the screen that is closing', () => {
  const live = new Live<Snapshot | { game: null }>();
  live.update(snapshot(100));
  const { game } = live.current;
  live.update({ game: null });
  expect(live.current.game).toBe(null);
  live.update(snapshot(0));
  expect([game?.ms, live.current.game?.ms]).toEqual([100, 0]);
});
