// Why a file or a game from another program was not imported. Each is a clause that follows a colon.

import type { FileProblem, ImportError, SkipReason } from '../bindings';
import { text } from '.';

function refusal(about: ImportError): string {
  const words = text.imports.refusals;
  switch (about.kind) {
    case 'not_a_replay':
      return words.notAReplay;
    case 'cut_off':
      return words.cutOff;
    case 'damaged':
      return words.damaged({ detail: about.detail });
    case 'web_page':
      return words.webPage;
    case 'tetrio_link':
      return words.tetrioLink;
    case 'jstris_link':
      return words.jstrisLink;
    case 'too_large':
      return words.tooLarge({ mb: about.detail.limit_mb });
    case 'too_long':
      return words.tooLong(about.detail);
    case 'too_many_games':
      return words.tooManyGames({ games: about.detail.limit });
  }
}

export function fileProblem(about: FileProblem): string {
  if (about.kind === 'refused') return refusal(about.detail);
  return about.kind === 'unreadable' ? about.detail : text.imports.refusals.notWritten;
}

export function skipReason(about: SkipReason): string {
  const words = text.imports.skipped;
  switch (about.kind) {
    case 'unsupported_version':
      return words.version({ version: String(about.detail) });
    case 'unsupported_rules':
      return words.rules({ detail: about.detail });
    case 'differs':
      return words.differs({ figure: text.imports.figures[about.detail] });
    case 'damaged':
      return words.damaged({ detail: about.detail });
    case 'blocked_move':
      return words.blockedMove({ piece: about.detail.piece });
    case 'unfinished':
      return words.unfinished;
    case 'too_many_events':
      return words.tooManyEvents({ events: about.detail.limit });
    case 'too_long':
      return words.tooLong(about.detail);
  }
}
