// The words of all-clear chances and of their drill.

import type { AllClearDrillView, BestMove, Chance } from '../bindings';
import { counted, spelled } from './amounts';
import { count } from './format';

/** Only a certainty reads 100%, and only no chance 0%. */
function percent({ solved, of }: Chance): string {
  const rounded = Math.round((100 * solved) / of);
  return `${solved === 0 || solved === of ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}

const rows = (number: number): string => (number === 1 ? 'one row' : `${spelled(number)} rows`);

function drillStep({ step, pieces }: AllClearDrillView): string {
  switch (step) {
    case 'playing':
      return `${counted(pieces, 'piece')} to go.`;
    case 'missed':
      return 'That left no all-clear, so it was taken back. Try another place, or hold.';
    case 'clean':
      return 'All clear!';
    case 'helped':
      return 'All clear, with a little help.';
  }
}

export const allClear = {
  chances: 'All-clear chances',
  newBag: 'New bag',
  percent,
  inRows: (number: number) => `to clear ${rows(number)}`,
  queues: ({ solved, of }: Chance) =>
    solved === of
      ? 'Every queue has a way.'
      : `${count(solved)} of ${count(of)} queues ${solved === 1 ? 'has' : 'have'} a way.`,
  bestMoves: 'Best placements',
  move: ({ shape, chance }: BestMove) => `${shape} ${percent(chance)}`,
  counting: 'Counting…',
  hopeless: (number: number) => `No queue can clear the board within ${rows(number)}.`,
  unsure: 'There are too many ways to count them all.',
  drill: 'All-clear drill',
  drillAbout: 'Empty the board with the pieces that you see. Any way counts.',
  drillScore: ({ clean, boards, streak }: AllClearDrillView) =>
    `${clean} of ${boards} right, ${streak} in a row`,
  drillStep,
};
