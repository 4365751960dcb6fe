// Turns the keyboard's events into presses and releases of actions. Repeat is the engine's job.

import type { Action } from '../bindings';
import { actionsOf, type Keymap } from './bindings';

type KeyEvent = Pick<KeyboardEvent, 'code' | 'repeat' | 'ctrlKey' | 'altKey' | 'metaKey'>;

const isCommandKey = (code: string): boolean => /^(Meta|OS)(Left|Right)$/.test(code);

export class PlayKeys {
  /** The keys that are down, in the order pressed. */
  readonly #down = new Map<string, Action>();
  readonly #send: (action: Action, pressed: boolean) => void;

  constructor(send: (action: Action, pressed: boolean) => void) {
    this.#send = send;
  }

  isDown(code: string): boolean {
    return this.#down.has(code);
  }

  /** Returns whether the key is a play key. */
  press(event: KeyEvent, bindings: Keymap): boolean {
    if (isCommandKey(event.code)) this.releaseAll();
    const action = actionOf(event, bindings);
    if (!action) return false;
    if (!event.repeat) this.hold(event.code, action);
    return true;
  }

  /** `source` names the key or the on-screen button, until it is released. */
  hold(source: string, action: Action): void {
    if (this.isDown(source)) return;
    // An action's second key presses it afresh, so two turn keys can be rolled.
    if (this.#holds(action)) this.#send(action, false);
    this.#down.set(source, action);
    this.#send(action, true);
  }

  release(code: string): void {
    // macOS reports no release of other keys while Cmd is down.
    if (isCommandKey(code)) this.releaseAll();
    const action = this.#down.get(code);
    this.#down.delete(code);
    if (action && !this.#holds(action)) this.#send(action, false);
  }

  releaseAll(): void {
    for (const code of [...this.#down.keys()]) this.release(code);
  }

  /** Tells a new or resumed game of the keys that act for as long as they are held. */
  carryOver(): void {
    for (const action of this.#down.values()) {
      if (action === 'left' || action === 'right' || action === 'soft') this.#send(action, true);
    }
  }

  #holds(action: Action): boolean {
    return [...this.#down.values()].includes(action);
  }
}

/** A shortcut such as Ctrl+R is no play key, unless its modifier is one itself. */
export function actionOf(event: KeyEvent, bindings: Keymap): Action | undefined {
  const isFree = (side: string): boolean =>
    [`${side}Left`, `${side}Right`].every((code) => actionsOf(bindings, code).length === 0);
  const isShortcut =
    event.metaKey ||
    (event.ctrlKey && (isFree('Control') || event.code === 'KeyR')) ||
    (event.altKey && isFree('Alt'));
  if (isShortcut) return undefined;
  return actionsOf(bindings, event.code)[0];
}
