import type { Category, Ranking } from './bindings';

/** Whether two games share a score table. */
export function sameCategory(a: Category, b: Category): boolean {
  return (Object.keys(a) as (keyof Category)[]).every((key) => a[key] === b[key]);
}

/** What a category of versus has for a level against a robot that is none of the levels. */
export const OTHER_ROBOT_LEVEL = 11;

export function hasTwoPlayers({ mode, level }: Category): boolean {
  return mode === 'versus' && level === 12;
}

export function isAgainstOutsideBot({ mode, level }: Category): boolean {
  return mode === 'versus' && level === 0;
}

/** Whether the quicker of two games is the better. */
export function isByTime(ranking: Ranking | null): boolean {
  return ranking === 'time' || ranking === 'wins';
}
