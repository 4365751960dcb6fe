// What a game is called, and what is said of its size, speed and opponent.

import type { Category, Opponent, Ranking, View } from '../bindings';
import { hasTwoPlayers, isByTime, OTHER_ROBOT_LEVEL } from '../category';
import { isPal } from '../classic';
import { text } from '.';
import { clock, count, day, decimal, size } from './format';

const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

/** The modes whose name says all about their goal and speed. */
const UNVARIED: Category['mode'][] = ['wide', 'tower', 'ladder', 'custom', 'practice'];

/** What tells a game from the others of its mode on the menu. */
export function variant(category: Category): string {
  const { mode, goal, level } = category;
  const words = text.category;
  if (category.day !== null) return day(category.day);
  if (mode === 'classic') return joined(isPal(category) ? words.pal : '', words.level({ level }));
  if (UNVARIED.includes(mode)) return '';
  if (goal === null) return words.endless;
  if (mode === 'versus') return words.firstTo({ rounds: goal });
  if (mode === 'ultra') return words.minutes({ minutes: goal / 60 });
  return mode === 'dig' ? words.rows({ rows: goal }) : words.lines({ lines: goal });
}

export function opponentAt(level: number): string {
  if (level === 0) return text.versus.outsideBot;
  return level === OTHER_ROBOT_LEVEL ? text.versus.otherRobot : text.versus.levelRobot({ level });
}

export function robotOf({ speed, skill, tactic }: Opponent): string {
  const values = { skill: skill / 10, speed: decimal(speed / 100, 2) };
  if (tactic === 'balanced') return text.versus.robot(values);
  return text.versus.robotWithStyle({ ...values, style: text.versus.tactics[tactic].name });
}

function speed(category: Category): string {
  const { mode, level, level_rises } = category;
  if (hasTwoPlayers(category)) return text.twoPlayers.title;
  if (mode === 'versus') return opponentAt(level);
  if (UNVARIED.includes(mode)) return '';
  return level_rises ? text.category.fromLevel({ level }) : text.category.fixedLevel({ level });
}

export const setup = (category: Category): string =>
  joined(size(category.width, category.height), speed(category));

/** The same for a game on show, which knows more of its opponent than its category does. */
export const setupOf = ({ category, stats: { opponent } }: View): string =>
  opponent ? joined(size(category.width, category.height), robotOf(opponent)) : setup(category);

export const modeAndGoal = (category: Category): string =>
  joined(text.modes[category.mode].name, variant(category));

/** The figure that a game is ranked by. */
export const ranked = (game: { score: number; ms: number }, ranking: Ranking | null): string =>
  isByTime(ranking) ? clock(game.ms, 3) : count(game.score);
