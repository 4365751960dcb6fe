// Which keys do what. Keys are named by position, as in `KeyboardEvent.code`.

import type { Bindings } from '../bindings';
import { text } from '../text';

export type Action = keyof Bindings;
/** Those that have a button on screen, and so an icon. */
export type ButtonAction = Exclude<Action, 'undo' | 'redo' | 'all_clear' | 'mute'>;

/** The name under which a key is bound: the two Shifts are one, and so are Ctrl and Alt. */
export function bindable(code: string): string {
  return code.replace(/^(Shift|Control|Alt)(Left|Right)$/, '$1');
}

export function actions(bindings: Bindings): Action[] {
  return Object.keys(bindings) as Action[];
}

/** Every action that the key is set for. More than one is a clash, and the first gets the key. */
export function actionsOf(bindings: Bindings, code: string): Action[] {
  const names = [code, bindable(code)].map((name) => name.toLowerCase());
  return actions(bindings).filter((action) =>
    bindings[action].some((bound) => names.includes(bound.toLowerCase())),
  );
}

/** What is printed on the keys that have been pressed, which differs from layout to layout. */
const printed = new Map<string, string>();

export function learnLabel(event: KeyboardEvent): void {
  if (/^\p{L}$/u.test(event.key) && !event.altKey && event.code) {
    printed.set(event.code.toLowerCase(), event.key.toUpperCase());
  }
}

export function keyLabel(code: string): string {
  const name = code.toLowerCase();
  return (
    printed.get(name) ??
    text.keyNames[name] ??
    code.replace(/^(?:key|digit)(.)$/i, (_, letter: string) => letter.toUpperCase())
  );
}
