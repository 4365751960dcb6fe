// What the result screen says of a game.

import type { Cause, Entry, Ranking, Standing, View } from '../../bindings';
import { isAgainstOutsideBot, isByTime } from '../../category';
import { transitions } from '../../classic';
import { attackAMinute, piecesASecond } from '../../rates';
import { text } from '../../text';
import { ranked } from '../../text/category';
import { clearName } from '../../text/clears';
import { clock, count, decimal, ratio } from '../../text/format';
import { quadRate, type Readout } from '../play/readouts';

export function reason(game: View, cause: Cause): string {
  if (cause !== 'goal') return text.result.causes[cause];
  if (game.goal?.kind === 'seconds') return text.result.timeIsUp;
  return game.piloted ? text.result.robotFinished : text.result.causes.goal;
}

function whyUnranked(game: View, ranking: Ranking | null): string {
  const words = text.result;
  if (!ranking) return words.unrankedMode({ mode: text.modes[game.category.mode].name });
  if (game.helped) return words.helped;
  if (isAgainstOutsideBot(game.category)) return words.outsideBot;
  if (game.stats.opponent) return text.versus.unranked;
  if (game.stats.attack_rules !== 'modern') return words.otherRules;
  if (game.rule_set === 'classic' && game.stats.classic.has_head_start)
    return text.classic.headStart;
  return ranking === 'wins' ? words.notWon : words.unfinished;
}

/** Where a game stands in its top ten as that is now, since others may have been deleted. */
export function standingIn(table: Entry[], stored: Standing): Standing {
  if (stored.place === null) return stored;
  const index = table.findIndex(({ id }) => id === stored.id);
  const best_other = table.find(({ id }) => id !== stored.id) ?? null;
  return { ...stored, best_other, place: index < 0 ? stored.place : index + 1 };
}

/** The first game in a table leads it, but a score of nothing is no achievement. */
export function isNewBest(game: View, standing: Standing | null, ranking: Ranking | null): boolean {
  return standing?.place === 1 && (ranking !== 'points' || game.tally.score > 0);
}

export function verdict(game: View, standing: Standing | null, ranking: Ranking | null): string {
  const words = text.result;
  if (!standing) return words.unsaved;
  if (standing.place === null) return whyUnranked(game, ranking);
  const best = standing.best_other;
  if (!best) return ranking === 'wins' ? words.firstWin : words.first;
  if (standing.place > 1)
    return words.place({ place: standing.place, best: ranked(best, ranking) });
  if (isByTime(ranking)) return words.faster({ seconds: decimal((best.ms - game.ms) / 1000, 3) });
  return words.more({ points: game.tally.score - best.score });
}

/** The headline figure, a race's time or any other game's score, is left out. */
export function figures(game: View, ranking: Ranking | null): Readout[] {
  const { tally, stats, ms } = game;
  const words = text.stats;
  const ofRuleSet: Partial<Record<View['rule_set'], Readout[]>> = {
    modern: [{ label: words.attackAMinute, value: decimal(attackAMinute(tally.attack, ms), 1) }],
    classic: [
      { label: words.level, value: game.level },
      { label: words.quadRate, value: quadRate(game) },
      { label: words.longestDrought, value: stats.longest_drought },
      ...transitions(game).flatMap(({ level, score }) =>
        score === null ? [] : { label: text.classic.atLevel({ level }), value: count(score) },
      ),
    ],
  };
  return [
    ranking === 'time'
      ? { label: words.score, value: count(tally.score) }
      : { label: words.time, value: clock(ms) },
    { label: game.goal?.kind === 'dig' ? words.dug : words.lines, value: stats.progress },
    { label: words.pieces, value: count(tally.pieces) },
    { label: words.pace, value: decimal(piecesASecond(tally.pieces, ms), 2) },
    { label: words.keysAPiece, value: decimal(ratio(stats.keys, tally.pieces), 2) },
    ...(ofRuleSet[game.rule_set] ?? []),
  ];
}

/** Each kind of clear that the game had, and how many. */
export function clears({ stats }: View): [string, number][] {
  const kinds: [string, number][] = [
    ...stats.plain_clears.map((times, index): [string, number] => [
      clearName({ spin: 'none', lines: index + 1 }),
      times,
    ]),
    ...stats.full_spins.map((times, lines): [string, number] => [
      clearName({ spin: 'full', lines }),
      times,
    ]),
    [text.result.miniSpin, stats.mini_spins],
    [text.result.otherSpins, stats.other_spins],
    [text.play.allClear, stats.all_clears],
    [text.result.bestCombo, stats.best_combo],
    [text.finesse.faults, stats.finesse_faults],
  ];
  return kinds.filter(([, times]) => times > 0);
}
