// What is said of a robot's strength.

import { text } from '.';
import { decimal } from './format';

/** Under 10, a whole number would hide the difference between two levels. */
export const attackRate = (aMinute: number): string => decimal(aMinute, aMinute < 10 ? 1 : 0);

export const rates = (piecesASecond: number, aMinute: number): string =>
  text.versus.rates({ speed: decimal(piecesASecond, 2), attack: attackRate(aMinute) });

/** Skills are in tenths of a level. */
export const aboutSkill = (skill: number): string =>
  Object.values(text.versus.skills)[Math.round(skill / 10) - 1] ?? '';
