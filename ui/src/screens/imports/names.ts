// Whose games are whose, among the names in other programs' replays.

import type { GameKind, ImportEntry, Source } from '../../bindings';
import { text } from '../../text';
import { clock, count, list, rounds } from '../../text/format';

/** TETR.IO shows names in capitals and stores them in small letters. */
const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const isAmong = (own: readonly string[], name: string): boolean =>
  own.some((other) => same(other, name));

export const toggled = (own: readonly string[], name: string): string[] =>
  isAmong(own, name) ? own.filter((other) => !same(other, name)) : [...own, name];

export const shownName = (name: string): string => (name.trim() ? name : text.noName);

export const importTitle = (source: Source, kind: GameKind): string =>
  text.imports.title({ source: text.insights.sources[source], kind: text.imports.kinds[kind] });

/** Each name with the rounds that it won, the player's own first. */
export function ownFirst(own: readonly string[], wins: [string, number][]): [string, number][] {
  return [...wins].sort(([a], [b]) => Number(isAmong(own, b)) - Number(isAmong(own, a)));
}

/** Who played an import and how it went, from the player's side if they took part. */
export function outline(
  own: readonly string[],
  { first, wins }: ImportEntry,
): { players: string; result: string } {
  const words = text.imports;
  const sides = ownFirst(own, wins);
  const names = sides.map(([name]) => shownName(name));
  const [mine = 0, ...others] = sides.map(([, won]) => won);
  if (others.length === 0) {
    const isRace = first.mode === 'sprint' || first.mode === 'cheese';
    const hasResult = isRace ? first.ending === 'finished' : first.score > 0;
    const result = isRace ? clock(first.ms, 3) : count(first.score);
    return { players: names.join(), result: hasResult ? result : words.endings[first.ending] };
  }
  const best = Math.max(...others);
  const score = rounds(mine, best);
  if (!sides.some(([name]) => isAmong(own, name))) return { players: list(names), result: score };
  const result = mine === best ? score : (mine > best ? words.won : words.lost)({ score });
  return { players: words.against({ names: list(names.slice(1)) }), result };
}
