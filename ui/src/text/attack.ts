// The words for choosing the rules of attack.

import type { AttackRules } from '../bindings';

const names: Record<AttackRules, string> = {
  modern: 'Modern',
  tetrio: 'TETR.IO',
  'tetrio-chain': 'Old TETR.IO',
};

export const attack = {
  attackRules: {
    label: 'Attack rules',
    names,
    inUse: (rules: AttackRules) => `Rules: ${names[rules]}`,
    about: {
      modern: 'Only the T spins. Combos and back-to-backs add rows.',
      tetrio:
        'Any piece spins, combos multiply, and back-to-backs charge a surge that a plain clear sends.',
      'tetrio-chain': 'Only the T spins, combos multiply, and long back-to-backs add more rows.',
    } satisfies Record<AttackRules, string>,
    notForWins: 'Only Modern games against the robot count as wins. Outside bots play Modern.',
  },
};
