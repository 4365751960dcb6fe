// Turns the keyboard's events into presses and releases of actions. Repeat is the engine's job.

import type { Action, SeatId } from '../bindings';
import { actionsOf, type Keymap } from './bindings';
import { SEATS } from './pad-seats.svelte';

type KeyEvent = Pick<KeyboardEvent, 'code' | 'repeat' | 'ctrlKey' | 'altKey' | 'metaKey'>;
/** `seat` is given for a key of one of two people. */
type Send = (action: Action, pressed: boolean, seat?: SeatId) => void;
type Held = { action: Action; seat: SeatId | undefined };

const isCommandKey = (code: string): boolean => /^(Meta|OS)(Left|Right)$/.test(code);

export class PlayKeys {
  /** The keys that are down, in the order pressed. */
  readonly #down = new Map<string, Held>();
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  isDown(code: string): boolean {
    return this.#down.has(code);
  }

  /** Returns whether the key is a play key. `players` are by seat, and come before `bindings`. */
  press(event: KeyEvent, bindings: Keymap, players: Keymap[] = []): boolean {
    if (isCommandKey(event.code)) this.releaseAll();
    if (isShortcut(event, [...players, bindings])) return false;
    const seat = SEATS.find((seat) => actionsOf(players[seat] ?? {}, event.code).length > 0);
    const [action] = actionsOf(seat === undefined ? bindings : (players[seat] ?? {}), event.code);
    if (!action) return false;
    if (!event.repeat) this.hold(event.code, action, seat);
    return true;
  }

  /** `source` names the key or the on-screen button, until it is released. */
  hold(source: string, action: Action, seat?: SeatId): void {
    if (this.isDown(source)) return;
    // An action's second key presses it afresh, so two turn keys can be rolled.
    if (this.#holds({ action, seat })) this.#send(action, false, seat);
    this.#down.set(source, { action, seat });
    this.#send(action, true, seat);
  }

  release(code: string): void {
    // macOS reports no release of other keys while Cmd is down.
    if (isCommandKey(code)) this.releaseAll();
    const held = this.#down.get(code);
    this.#down.delete(code);
    if (held && !this.#holds(held)) this.#send(held.action, false, held.seat);
  }

  releaseAll(): void {
    for (const code of [...this.#down.keys()]) this.release(code);
  }

  /** Tells a new or resumed game of the keys that act for as long as they are held. */
  carryOver(): void {
    for (const { action, seat } of this.#down.values()) {
      if (action === 'left' || action === 'right' || action === 'soft')
        this.#send(action, true, seat);
    }
  }

  #holds({ action, seat }: Held): boolean {
    return [...this.#down.values()].some((held) => held.action === action && held.seat === seat);
  }
}

/** A shortcut such as Ctrl+R is no play key, unless its modifier is one itself. */
function isShortcut(event: KeyEvent, keymaps: Keymap[]): boolean {
  const isFree = (side: string): boolean =>
    [`${side}Left`, `${side}Right`].every((code) =>
      keymaps.every((keymap) => actionsOf(keymap, code).length === 0),
    );
  return (
    event.metaKey ||
    (event.ctrlKey && (isFree('Control') || event.code === 'KeyR')) ||
    (event.altKey && isFree('Alt'))
  );
}

export function actionOf(event: KeyEvent, bindings: Keymap): Action | undefined {
  return isShortcut(event, [bindings]) ? undefined : actionsOf(bindings, event.code)[0];
}
