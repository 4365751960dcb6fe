import type { Action, View } from '../../bindings';

/** Whether the action does anything in this game. */
export function isOffered(action: Action, game: View): boolean {
  if (action === 'hold') return game.has_hold;
  return game.rule_set !== 'classic' || (action !== 'hard' && action !== 'flip');
}
