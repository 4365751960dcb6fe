// What is wrong with a file, a link or a bot. A `detail` quotes the system, a parser or the bot.

import type { Alert, BotError, Fault, Finding, FumenError, Notice, ReplayError } from '../bindings';
import { count } from './format';
import { imports } from './imports';

const REPLAY: Record<ReplayError['kind'], string> = {
  other_file: 'it is not a Ferromino replay',
  cut_short: 'it is cut short',
  damaged: 'it is damaged',
  newer: 'it comes from a newer version of Ferromino',
  too_large: 'it is larger than 64 MB',
  too_long: 'it is longer than 24 hours',
};

function link(about: FumenError): string {
  switch (about.kind) {
    case 'not_a_link':
      return 'it is not a fumen link, which has v115@ in it';
    case 'other_version':
      return `it is a fumen link of version ${about.detail}, and only 115 and 110 are read`;
    case 'damaged':
      return `the link is damaged (${about.detail})`;
    case 'too_large':
      return 'the link is larger than 1 MB';
    case 'too_many_pages':
      return 'the link has over 10,000 pages';
    case 'does_not_fit':
      return 'a fumen board is 10 wide and 23 high, and this does not fit';
  }
}

const BOT: Record<BotError['kind'], string> = {
  cannot_start: 'it could not be started',
  needs_shell: 'it is a batch file, which only a shell can run',
  ended: 'it ended, or closed its output',
  hung: 'it gave no answer for 5 seconds',
  flooded: 'it sent over 1,000 messages and no answer',
  rubbish: 'it sent rubbish',
  out_of_turn: 'it sent a message out of turn',
  refused: 'it reported an error',
  impossible: 'it suggested an impossible move',
};

const detailed = <Kind extends string>(
  words: Record<Kind, string>,
  { kind, detail }: { kind: Kind; detail?: string },
): string => (detail ? `${words[kind]} (${detail})` : words[kind]);

function fault(about: Fault): string {
  if (about.kind === 'other') return about.detail;
  if (about.kind === 'deleted') return 'that game has been deleted';
  return about.kind === 'replay' ? detailed(REPLAY, about.detail) : REPLAY.newer;
}

function notice(about: Notice): string {
  switch (about.kind) {
    case 'damaged':
      return `${about.file} was damaged (${about.problem}), so a new one takes its place. The old one is kept as ${about.kept_as}.`;
    case 'bad_setting':
      return `The setting “${about.field}” is back at its default (${about.problem}).`;
    case 'not_saving':
      return `Nothing is being saved to ${about.file} (${fault(about.problem)}). You can still play.`;
    case 'cannot_open':
      return `Cannot open ${about.file}: ${fault(about.problem)}.`;
    case 'cannot_write':
      return `Cannot write ${about.file}: ${fault(about.problem)}.`;
    case 'bot_forfeits':
      return `“${about.bot}” forfeits: ${detailed(BOT, about.problem)}.`;
  }
}

function finding(about: Finding): string {
  if (about.kind === 'skipped') {
    return `Games that this version cannot read are left out, and stay stored: ${count(about.games)}. One is game ${about.id}, whose “${about.column}” is not understood.`;
  }
  const rescued = `Games rescued: ${count(about.games)}. Replays: ${count(about.replays)}. Games in progress: ${count(about.saves)}.`;
  if (about.rebuilt === 0) return rescued;
  return `${rescued} Games rebuilt from their replays, without a name and with a neighbour’s date: ${count(about.rebuilt)}.`;
}

function alert(about: Alert): string {
  if (about.kind === 'scores') return finding(about.finding);
  if (about.kind === 'imported') return imports.summary(about);
  if (about.kind === 'file_not_imported') return imports.fileRefused(about.file, about.problem);
  if (about.kind === 'game_not_imported') return imports.gameRefused(about.file, about.why);
  const game = about.saved_game ? ' Your game is under Continue.' : '';
  return `Ferromino ran into a fault of its own, and went back to the menu.${game} The details are in ${about.log}.`;
}

export const troubles = {
  alert,
  notice,
  cannotOpenLink: (why: FumenError) => `Cannot open it: ${link(why)}.`,
  cannotMakeLink: (why: FumenError) => `No link can be made: ${link(why)}.`,
};
