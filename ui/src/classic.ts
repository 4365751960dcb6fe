// What the page makes of Classic's settings and of a Classic game's figures.

import type { Category, ClassicExtra, Settings, View } from './bindings';

/** What holds until the player has chosen. */
export const USUAL = { tapHz: 12, reactionMs: 300, paceTarget: 1000 };

/** Classic has no goal, and a PAL game has its frame rate there. */
export function isPal({ mode, goal }: Category): boolean {
  return mode === 'classic' && goal !== null;
}

export function isShown(settings: Settings, extra: ClassicExtra): boolean {
  return !settings.classic_hidden?.includes(extra);
}

/** The level whose colours the game's board has, if it has any. */
export function colourLevel(game: View, settings: Settings): number | undefined {
  return game.rule_set === 'classic' && isShown(settings, 'colours') ? game.level : undefined;
}

/** The transitions that the game has passed or may come to, in order. One to come has no score. */
export function transitions({ category, stats }: View): { level: number; score: number | null }[] {
  if (!category.level_rises) return [];
  return [category.level + 1, 29, 39]
    .map((level, index) => ({ level, score: stats.classic.transitions[index] ?? null }))
    .filter(({ level }, index) => index === 0 || level > category.level + 1);
}

/** How far the score is ahead of the share of the target that is due by now. */
export function paceLead({ tally, stats }: View, settings: Settings): number {
  const target = settings.classic_pace_target ?? USUAL.paceTarget;
  return tally.score - Math.round((target * stats.classic.pace_share) / 1000);
}
