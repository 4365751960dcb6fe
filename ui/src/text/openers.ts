// The words of the openers: their list, and the panel while one is built.

import type { OpenerRound, OpenerStep, OpeningError, OwnOpenerError, Shape } from '../bindings';
import { share } from './format';
import { troubles } from './troubles';

const TRIPLE_DOUBLE_CLEAR =
  'A T-spin triple in the second bag, then a T-spin double and often an all-clear.';

/** By the names in the book. */
const aims: Record<string, string> = {
  'TKI 3': 'A T-spin double in the first bag, on a flat stack that is easy to go on from.',
  'DT Cannon': 'A T-spin double in the second bag, and straight after it a T-spin triple.',
  'BT Cannon': 'A T-spin double in the second bag and then a triple, from any first bag.',
  'Perfect Clear Opener': 'An all-clear of four rows with the tenth piece. The I stays in hold.',
  'Grace System': 'An all-clear of four rows, in a square gap. The T stays in hold.',
  Jigsaw: 'An all-clear of four rows, from which more can follow. The T stays in hold.',
  MKO: 'A T-spin double early in the second bag, or else an all-clear.',
  Albatross: 'A raised T-spin double in the first bag, and a triple in the second.',
  Pelican: 'A raised T-spin double in the first bag, and another in the second.',
  Flamingo: 'A raised T-spin double in the first bag, and another in the second.',
  Hachispin: 'A T-spin single, a triple in the second bag, and often an all-clear in the third.',
  "Mr. T-spin's STD": 'A T-spin in each of three bags: a single, a triple and a double.',
  SDPC: 'A T-spin single, a double in the second bag, and nearly always an all-clear in the third.',
  Stickspin: 'A T-spin single, a double in the second bag, and then a C-spin.',
  'C-spin': 'A T-spin triple in the second bag and then a double, from any first bag.',
  'Honey Cup': TRIPLE_DOUBLE_CLEAR,
  'Stray Cannon': TRIPLE_DOUBLE_CLEAR,
  'Mountainous Stacking 2': TRIPLE_DOUBLE_CLEAR,
  Gamushiro: TRIPLE_DOUBLE_CLEAR,
  DPC: 'After an all-clear of eight rows: a T-spin double, and then another all-clear.',
};

const steps: Record<OpenerStep, string> = {
  outlines: 'With outlines',
  memory: 'From memory',
  real_bag: 'A real bag',
};

const drawings: Record<OpeningError, string> = {
  does_not_fit: 'The first page is over 12 rows high.',
  grey: 'The first page has grey cells. Draw each piece of the first bag in its colour.',
  not_pieces: 'The colours of the first page do not make whole pieces.',
  too_few_pieces: 'An opener needs four pieces at least.',
  too_many_pieces: 'The first page has more than one bag. Put the second on a page of its own.',
  cannot_be_built: 'No bag can get all of these pieces to their places.',
};

function refusal(error: OwnOpenerError): string {
  switch (error.kind) {
    case 'link':
      return troubles.cannotOpenLink(error.why);
    case 'drawing':
      return drawings[error.why];
    case 'no_name':
      return 'Type a name first.';
    case 'name_taken':
      return 'Another opener has that name.';
    case 'not_saved':
      return 'It cannot be saved. The notice below says why.';
    case 'too_many':
      return `You have ${error.why} openers of your own, which is the limit. Delete one first.`;
  }
}

function says({ state, step, names, built, is_clean, is_mirrored }: OpenerRound): string {
  switch (state) {
    case 'building':
      if (step === 'real_bag' && !built) return 'Build one that this bag allows.';
      if (step === 'outlines')
        return `Put each piece on its outline.${is_mirrored ? ' This time it is mirrored.' : ''}`;
      return `Build it from memory.${is_mirrored ? ' This bag needs the mirror image.' : ''}`;
    case 'stray':
      return 'That is not its place. The outline shows a right move.';
    case 'dead_end':
      return 'That fits, but these pieces could not finish it. The outline shows a way that can.';
    case 'first_bag_built':
      return 'The first bag stands. Now the second.';
    case 'built':
      if (step === 'real_bag') return `Built. This bag allowed: ${names.join(', ')}.`;
      if (step === 'outlines') return 'Built.';
      return is_clean ? 'Built, with no help.' : 'Built. Do it twice with no help to learn it.';
  }
}

export const openers = {
  aim: (name: string, isOwn: boolean) => (isOwn ? 'Your own. Reviews know it too.' : aims[name]),
  bags: (bags: number, holding: Shape | null) =>
    holding
      ? `With ${holding} in hold, ${share(bags, 5040)} of bags allow it.`
      : `${share(bags, 5040)} of first bags allow it, mirrored or not.`,
  steps,
  reached: { outlines: 'begun', memory: 'half learnt', real_bag: 'learnt' } satisfies Record<
    OpenerStep,
    string
  >,
  stepsAbout:
    'Build it twice with outlines, and then twice from memory. After that, a real bag lets you pick among all that you have learnt.',
  firstBag: 'First bag',
  secondBag: 'Second bag',
  picture: (name: string, bag: string) => `${name}: ${bag}`,
  credit:
    'Shapes from Ivan(28283)’s Comprehensive Opener Database, with four.lol and Tonbo for two of them.',
  add: 'Add your own…',
  addTitle: 'Add an opener',
  addAbout:
    'Paste a fumen link. Its first page draws the first bag, and later pages may draw the second. A link that places a piece a page works too.',
  addNow: 'Add',
  refusal,
  delete: 'Delete',
  confirm: 'Delete this opener?',
  confirmDetail: (name: string) => `“${name}” will be gone for good.`,
  says,
  learnt: (names: string[]) => `You know: ${names.join(', ')}.`,
  nextRound: (step: OpenerStep, now: OpenerStep) => (step === now ? 'Another bag' : steps[step]),
  nowLearnt: 'You have learnt it.',
};
