// The words of Classic's figures and settings.

import type { ClassicExtra, Region, Transition } from '../bindings';

export const classic = {
  burn: 'Burn',
  pace: 'Pace',
  atLevel: (level: number) => `At level ${level}`,
  tapRate: 'Taps/s',
  /** The frames from the piece's spawn to the first tap. */
  afterFrames: (frames: number) => `${frames} f`,
  das: 'DAS',
  charge: (charge: number, full: number) => `DAS charge: ${charge} of ${full}`,
  headStart: 'Kept, but not ranked: it began just before a transition.',
  notRanked: 'A head start is not ranked.',
  settings: {
    game: 'The game',
    region: 'Console',
    regions: { ntsc: 'NTSC', pal: 'PAL' } satisfies Record<Region, string>,
    regionAbout: 'PAL has 50 frames a second, a quicker repeat, and high scores of its own.',
    level39: 'Double speed from level 39',
    start: 'Start just before',
    starts: {
      off: 'Off',
      first: 'First rise',
      level_29: '29',
      level_39: '39',
    } satisfies Record<Transition | 'off', string>,
    startAbout: 'Ten lines before that level, for practice. Such a game is not ranked.',
    hands: 'Your hands',
    handsAbout: 'Hints, the review and the robot keep to what these can do.',
    style: 'You move by',
    styles: { measured: 'Automatic', das: 'Holding (DAS)', tap: 'Tapping' },
    measured: (hz: number | undefined) =>
      hz === undefined
        ? 'Holding, until a game of yours shows faster taps.'
        : `${hz} taps a second, as in your last long game.`,
    tapRate: 'Taps a second',
    reaction: 'Reaction',
    reactionAbout: 'Until you can act on a new preview.',
    shown: 'On screen',
    extras: {
      burn: 'Burn: lines since a quad',
      drought: 'Drought: pieces since an I',
      transition: 'Score at each transition',
      pace: 'Pace: lead over a target',
      tap_rate: 'Tap rate, and frames to the first tap',
      das_meter: 'DAS meter',
      colours: 'Colours change with the level',
    } satisfies Record<ClassicExtra, string>,
    target: 'Target at 230 lines',
    thousands: 'k',
  },
};
