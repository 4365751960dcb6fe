// Which keys do what. Keys are named by position, as in `KeyboardEvent.code`.

import type { Action } from '../bindings';

/** The codes of each action: the player's bindings, or those of them that are in force. */
export type Keymap = Partial<Record<Action, string[]>>;

/** The name under which a key is bound: the two Shifts are one, and so are Ctrl and Alt. */
export function bindable(code: string): string {
  return code.replace(/^(Shift|Control|Alt)(Left|Right)$/, '$1');
}

export function actions(bindings: Keymap): Action[] {
  return Object.keys(bindings) as Action[];
}

/** Every action that the key is set for. More than one is a clash, and the first gets the key. */
export function actionsOf(bindings: Keymap, code: string): Action[] {
  const names = [code, bindable(code)].map((name) => name.toLowerCase());
  return actions(bindings).filter((action) =>
    bindings[action]?.some((bound) => names.includes(bound.toLowerCase())),
  );
}
