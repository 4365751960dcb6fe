// The words for choosing an opponent, the ladder and sparring.

import type { Opponent, Rounds, Tactic, Wins } from '../bindings';
import { OTHER_ROBOT_LEVEL } from '../category';
import { some } from './format';

const tactics: Record<Tactic, { name: string; about: string }> = {
  balanced: { name: 'Balanced', about: 'Takes whatever attack it sees.' },
  openers: {
    name: 'Openers',
    about: 'Starts each round with a known opener, for an early T-spin.',
  },
  fours: { name: 'Quads', about: 'Stacks clean beside a well, for four lines at once.' },
  t_spins: { name: 'T-spins', about: 'Saves each T until it has built a slot for it.' },
  combos: { name: 'Combos', about: 'Stacks high beside a wide well, then clears line after line.' },
};

const skills = [
  'A beginner, who often leaves holes.',
  'Careless, but it clears lines.',
  'Keeps a tidier stack, and goes for quads.',
  'Glances at the next piece, and misdrops now and then.',
  'Stacks cleanly, but seldom sees a T-spin.',
  'Plans two pieces ahead about half the time.',
  'Finds T-spins and combos, and digs out of trouble.',
  'An expert, with hardly a slip.',
  'Sees every preview, and never slips.',
  'Full strength.',
];

const speed = (piecesASecond: number): string => `${piecesASecond.toFixed(2)} pieces a second`;
/** Under 10, a whole number would hide the difference between two levels. */
const attack = (aMinute: number): string => aMinute.toFixed(aMinute < 10 ? 1 : 0);

function opponent(level: number): string {
  if (level === 0) return 'Outside bot';
  return level === OTHER_ROBOT_LEVEL ? 'Ladder or custom robot' : `Robot, level ${level}`;
}

function robot({ speed: hundredths, skill, tactic }: Opponent): string {
  const style = tactic === 'balanced' ? '' : `, ${tactics[tactic].name}`;
  return `Robot, skill ${skill / 10}${style}, ${speed(hundredths / 100)}`;
}

export const versus = {
  you: 'You',
  opponent,
  robot,
  score: ({ won, lost }: Rounds) => `${won} – ${lost}`,
  roundWon: 'Round won',
  roundDrawn: 'Round drawn',
  parts: 'Kinds of opponent',
  tabs: { levels: 'Levels', ladder: 'Ladder', custom: 'Custom' },
  level: 'The robot’s level',
  levelName: (level: number) => `Level ${level}`,
  record: (record: Wins | undefined) => (record ? some(record.wins, 'win') : 'no wins'),
  attack,
  shortAttack: (aMinute: number) => `${attack(aMinute)} attack/m`,
  rates: (piecesASecond: number, aMinute: number) =>
    `${speed(piecesASecond)}, ${attack(aMinute)} attack a minute`,
  speed: 'Pieces a second',
  skill: 'Skill',
  /** Skills are in tenths of a level. */
  aboutSkill: (skill: number) => skills[Math.round(skill / 10) - 1] ?? '',
  style: 'Style',
  tactics,
  rounds: 'Rounds to win',
  rules:
    'Doubles and better send garbage, which is attack. It waits in the red meter beside the board, where your own attacks cancel it, and rises when you place a piece that clears nothing.',
  customAbout: 'Games against a custom robot are kept, but not ranked.',
  unranked: 'Kept, but not ranked: only the ten levels have tables.',
  play: 'Play the robot',
  playBot: 'Play an outside bot…',
  pickBot: 'Choose a bot’s program',
  botAbout:
    'An outside bot is any program that speaks the Tetris Bot Protocol. It plays on 10 × 20, at the pace of the level chosen. Run only programs that you trust.',
  ladder: {
    rating: 'Your rating',
    best: 'Best',
    wins: 'Won',
    losses: 'Lost',
    unsure: 'The “?” goes once a few matches have shown where you stand.',
    noClimb: 'Your climb will show here after the first match.',
    next: 'Your even match',
    ofSkill: (skill: number) => `Skill ${skill / 10}`,
    terms: (rounds: number) =>
      `First to ${rounds} on 10 × 20, with Modern’s attack and no hints. From your first piece on, leaving counts as a defeat.`,
    play: 'Play a rated match',
    again: 'Next match',
    you: (rating: number) => `You, rated ${rating}`,
    leaving: 'It will count as a defeat on the ladder.',
    result: (rating: number) => `Your ladder rating: ${rating}`,
  },
  sparring: {
    title: 'Sparring',
    about: 'The robot can play at the speed and attack of anyone in your imported matches.',
    none: 'Import a match in Games, and the robot can stand in for your opponent.',
    rounds: (rounds: number) => some(rounds, 'round'),
    standIn: (skill: number, aMinute: number) =>
      `Stand-in: skill ${skill / 10}, ${attack(aMinute)} attack a minute`,
    play: 'Spar',
    playLike: (player: string) => `Spar with a robot like ${player}`,
  },
};
