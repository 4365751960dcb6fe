// What is wrong with a file, a link or a bot. A `detail` quotes the system, a parser or the bot.

import type { Alert, Fault, Finding, FumenError, Notice } from '../bindings';
import { sentences, text } from '.';
import { fileProblem, skipReason } from './imports';

const words = text.troubles;

function link(about: FumenError): string {
  switch (about.kind) {
    case 'not_a_link':
      return words.link.notALink;
    case 'other_version':
      return words.link.otherVersion({ version: String(about.detail) });
    case 'damaged':
      return words.link.damaged({ detail: about.detail });
    case 'too_large':
      return words.link.tooLarge;
    case 'too_many_pages':
      return words.link.tooManyPages;
    case 'does_not_fit':
      return words.link.doesNotFit;
  }
}

export const cannotOpenLink = (about: FumenError): string =>
  words.cannotOpenLink({ why: link(about) });

export const cannotMakeLink = (about: FumenError): string =>
  words.cannotMakeLink({ why: link(about) });

const detailed = <Kind extends string>(
  clauses: Record<Kind, string>,
  { kind, detail }: { kind: Kind; detail?: string },
): string => (detail ? words.detailed({ why: clauses[kind], detail }) : clauses[kind]);

function fault(about: Fault): string {
  if (about.kind === 'other') return about.detail;
  if (about.kind === 'deleted') return words.deleted;
  return about.kind === 'replay' ? detailed(words.replay, about.detail) : words.replay.newer;
}

export function noticeText(about: Notice): string {
  switch (about.kind) {
    case 'damaged':
      return words.damaged({ file: about.file, detail: about.problem, keptAs: about.kept_as });
    case 'bad_setting':
      return words.badSetting({ field: about.field, detail: about.problem });
    case 'not_saving':
      return words.notSaving({ file: about.file, why: fault(about.problem) });
    case 'cannot_open':
      return words.cannotOpen({ file: about.file, why: fault(about.problem) });
    case 'cannot_write':
      return words.cannotWrite({ file: about.file, why: fault(about.problem) });
    case 'bot_forfeits':
      return words.botForfeits({ bot: about.bot, why: detailed(words.bot, about.problem) });
  }
}

function finding(about: Finding): string {
  if (about.kind === 'skipped') return words.skippedGames({ ...about, id: String(about.id) });
  const rebuilt = about.rebuilt > 0 ? words.rebuilt({ games: about.rebuilt }) : '';
  return sentences(words.rescued(about), rebuilt);
}

function summary(came: { new: number; known: number; skipped: number }): string {
  if (came.new + came.known + came.skipped === 0) return text.imports.noneFound;
  return sentences(
    text.imports.imported({ games: came.new }),
    came.known > 0 ? text.imports.known({ games: came.known }) : '',
    came.skipped > 0 ? text.imports.skippedGames({ games: came.skipped }) : '',
  );
}

export function alertText(about: Alert): string {
  switch (about.kind) {
    case 'scores':
      return finding(about.finding);
    case 'imported':
      return summary(about);
    case 'file_not_imported':
      return text.imports.refused({ file: about.file, why: fileProblem(about.problem) });
    case 'game_not_imported':
      return text.imports.refused({ file: about.file, why: skipReason(about.why) });
    default:
      return (about.saved_game ? words.faultInGame : words.fault)({ log: about.log });
  }
}
