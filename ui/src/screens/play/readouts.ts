// The figures beside the board, which depend on what the game is played for.

import type { RushView, View } from '../../bindings';
import { attackAMinute, piecesASecond } from '../../rates';
import { text } from '../../text';
import { clock, count, gap, share } from '../../text/format';

export interface Readout {
  label: string;
  value: string | number;
  outOf?: number;
  tone?: 'good' | 'bad';
}

/** Classic players start to worry at this many pieces without an I. */
const LONG_DROUGHT = 13;

export function quadRate({ stats, tally }: View): string {
  return share(4 * stats.plain_clears[3], tally.lines);
}

/** `bestSplits` holds the time at which the best game cleared each line. */
function split({ stats }: View, bestSplits: number[]): Readout[] {
  const words = text.stats;
  if (bestSplits.length === 0) return [];
  const best = bestSplits[Math.min(stats.progress, bestSplits.length) - 1];
  if (best === undefined) return [{ label: words.split, value: '–' }];
  const behind = stats.progress_ms - best;
  return [{ label: words.split, value: gap(behind), tone: behind <= 0 ? 'good' : 'bad' }];
}

/** The other courses have no figures. */
function ofRush(rush: RushView | null): { left: Readout[]; right: Readout[] } {
  if (!rush) return { left: [], right: [] };
  const words = text.train.rush;
  return {
    left: [{ label: words.failed, value: rush.failed }],
    right: [
      { label: text.stats.timeLeft, value: clock(1000 * rush.seconds_left, 0) },
      { label: words.solved, value: rush.solved },
    ],
  };
}

/** The rates are as of the latest piece, so they stand still between pieces. */
export function readouts(
  game: View,
  ms: number,
  isRace: boolean,
  bestSplits: number[],
): { left: Readout[]; right: Readout[] } {
  const { tally, stats, goal } = game;
  if (game.practice?.train) return ofRush(game.practice.train.rush);
  const words = text.stats;
  const pace = {
    label: words.pace,
    value: piecesASecond(tally.pieces, stats.placed_ms).toFixed(2),
  };
  const progress: Readout = {
    label: goal?.kind === 'dig' ? words.dug : words.lines,
    value: stats.progress,
    outOf: goal?.kind === 'seconds' ? undefined : goal?.amount,
  };
  const time =
    goal?.kind === 'seconds'
      ? { label: words.timeLeft, value: clock(1000 * goal.amount - ms) }
      : { label: words.time, value: clock(ms) };
  const sent = { label: words.attack, value: tally.attack };
  const surge: Readout[] =
    stats.attack_rules === 'tetrio'
      ? [{ label: words.surge, value: stats.surge, tone: stats.surge > 0 ? 'good' : undefined }]
      : [];
  if (game.category.mode === 'versus') {
    const attack = {
      label: words.attackRate,
      value: attackAMinute(tally.attack, stats.placed_ms).toFixed(1),
    };
    return {
      left: [{ ...pace, label: words.shortPace }, attack],
      right: [...surge, sent],
    };
  }
  if (isRace) {
    const pieces = { label: words.pieces, value: tally.pieces };
    return { left: [pace, pieces], right: [...split(game, bestSplits), time, progress] };
  }
  const hasLevels = game.rule_set === 'modern' || game.rule_set === 'classic';
  const right = [
    { label: words.score, value: count(tally.score) },
    ...(hasLevels ? [{ label: words.level, value: game.level }] : []),
    progress,
  ];
  if (stats.attack_rules !== 'modern') return { left: [...surge, sent, time], right };
  if (game.rule_set !== 'classic') return { left: [pace, time], right };
  const drought = game.field.piece?.shape === 'I' ? 0 : stats.drought;
  const tone = drought >= LONG_DROUGHT ? 'bad' : undefined;
  return {
    left: [
      { label: words.drought, value: drought, tone },
      { label: words.quadRate, value: quadRate(game) },
      time,
    ],
    right,
  };
}
