// The figures beside the board, which depend on what the game is played for.

import type { ClassicExtra, RushView, Settings, View } from '../../bindings';
import { isShown, paceLead, transitions } from '../../classic';
import { attackAMinute, piecesASecond } from '../../rates';
import { text } from '../../text';
import { clock, count, decimal, gap, lead, share } from '../../text/format';

export interface Readout {
  label: string;
  value: string | number;
  outOf?: number;
  aside?: string;
  tone?: 'good' | 'bad';
  isMinor?: boolean;
}

/** Classic players start to worry at this many pieces without an I. */
const LONG_DROUGHT = 13;

export function quadRate({ stats: { plain_clears } }: View): string {
  const lines = plain_clears.reduce((sum, times, index) => sum + times * (index + 1), 0);
  return share(4 * plain_clears[3], lines);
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

/** Those of Classic's own that the player has not hidden. */
function ofClassic(game: View, settings: Settings): { left: Readout[]; right: Readout[] } {
  const words = text.classic;
  const { burn, burst } = game.stats.classic;
  const drought = game.field.piece?.shape === 'I' ? 0 : game.stats.drought;
  const ahead = paceLead(game, settings);
  const all = transitions(game);
  const transition = all.filter(({ score }) => score !== null).at(-1) ?? all[0];
  const readouts: Partial<Record<ClassicExtra, Readout>> = {
    drought: {
      label: text.stats.drought,
      value: drought,
      tone: drought >= LONG_DROUGHT ? 'bad' : undefined,
    },
    burn: { label: words.burn, value: burn },
    tap_rate: {
      label: words.tapRate,
      value: burst ? decimal(burst[0] / 10, 1) : '–',
      aside: burst ? words.afterFrames({ frames: burst[1] }) : undefined,
    },
    pace: { label: words.pace, value: lead(ahead), tone: ahead > 0 ? 'good' : undefined },
    transition: transition && {
      label: words.atLevel({ level: transition.level }),
      value: transition.score === null ? '–' : count(transition.score),
    },
  };
  const shown = (...extras: ClassicExtra[]): Readout[] =>
    extras
      .flatMap((extra) => (isShown(settings, extra) && readouts[extra]) || [])
      .map((readout) => ({ ...readout, isMinor: true }));
  return { left: shown('drought', 'burn'), right: shown('tap_rate', 'pace', 'transition') };
}

/** The rates are as of the latest piece, so they stand still between pieces. */
export function readouts(
  game: View,
  ms: number,
  isRace: boolean,
  bestSplits: number[],
  settings: Settings,
): { left: Readout[]; right: Readout[] } {
  const { tally, stats, goal } = game;
  if (game.practice?.train) return ofRush(game.practice.train.rush);
  const words = text.stats;
  const pace = {
    label: words.pace,
    value: decimal(piecesASecond(tally.pieces, stats.placed_ms), 2),
  };
  const progress: Readout = {
    label: goal?.kind === 'dig' ? words.dug : words.lines,
    // A head start's lines count towards the level, and are not the player's.
    value: game.rule_set === 'classic' && !goal ? tally.lines : stats.progress,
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
      value: decimal(attackAMinute(tally.attack, stats.placed_ms), 1),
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
  const extras = ofClassic(game, settings);
  return {
    left: [...extras.left, { label: words.quadRate, value: quadRate(game), isMinor: true }, time],
    right: [...extras.right, ...right],
  };
}
