// A gamepad: in a game its controls are play keys, and anywhere else they stand for the keyboard.

import type { PadEvent, Scope } from '../bindings';
import { backend } from '../ipc';
import { app } from '../state.svelte';
import { actionsOf } from './bindings';
import { playKeys } from './keyboard';
import { hasDialog, isOnBoard, keymap, keyScope, playerKeymaps } from './keymap';
import { focusNextControl } from './navigation';
import { padSeats } from './pad-seats.svelte';

const REPEAT_MS = { first: 350, later: 110 };
const MENU_KEYS: Record<string, string> = {
  DPadUp: 'ArrowUp',
  DPadDown: 'ArrowDown',
  DPadLeft: 'ArrowLeft',
  DPadRight: 'ArrowRight',
  LeftStickUp: 'ArrowUp',
  LeftStickDown: 'ArrowDown',
  LeftStickLeft: 'ArrowLeft',
  LeftStickRight: 'ArrowRight',
  South: 'Enter',
  East: 'Escape',
  Start: 'Escape',
  West: 'Space',
  Select: 'Tab',
  LeftTrigger: 'PageUp',
  RightTrigger: 'PageDown',
};

/** For each pad, its controls that are down. */
const down = new Map<number, Set<string>>();
let repeating: { control: string; timer: number } | undefined;

const source = (pad: number, control: string): string => `pad ${pad} ${control}`;

export function onPad(event: PadEvent): void {
  const { pad } = event;
  if (event.kind === 'unplugged') {
    for (const control of down.get(pad) ?? []) release(pad, control);
    padSeats.leave(pad);
    void backend.interrupt();
  } else if (!event.pressed) {
    release(pad, event.control);
  } else if (document.hasFocus() && !(asksToJoin(event.control) && padSeats.join(pad))) {
    press(pad, event.control);
  }
}

/** Outside play a direction does not, so that any pad can get about the menu. */
function asksToJoin(control: string): boolean {
  const scope = keyScope();
  const isInMatch = playerKeymaps('pad', scope).length > 0;
  if (isInMatch && scope === 'play') return true;
  const isDirection = MENU_KEYS[control]?.startsWith('Arrow');
  return !isDirection && (isInMatch || (padSeats.isInviting && !hasDialog()));
}

function press(pad: number, control: string): void {
  const held = (down.get(pad) ?? new Set()).add(control);
  down.set(pad, held);
  const [scope, seat] = [padScope(), padSeats.seatOf(pad)];
  const own = seat === undefined ? undefined : playerKeymaps('pad', scope)[seat];
  const [ownAction] = actionsOf(own ?? {}, control);
  const action = ownAction ?? actionsOf(keymap('pad', scope), control)[0];
  const isSideways = held.has('DPadLeft') || held.has('DPadRight');
  if (!action) {
    // In a game, a control with no action does nothing, unless it leads into the practice panel.
    if (!takesPlayKeys() || control === 'Select') navigate(control, false);
  } else if (!(control === 'DPadUp' && isSideways && app.settings.pad_guard)) {
    playKeys.hold(source(pad, control), action, ownAction ? seat : undefined);
  }
}

function release(pad: number, control: string): void {
  if (!down.get(pad)?.delete(control)) return;
  if (repeating?.control === control) clearTimeout(repeating.timer);
  if (playKeys.isDown(source(pad, control))) playKeys.release(source(pad, control));
  else if (control === 'West') sendKey('keyup', 'Space', false);
}

/** While the board waits after an answer, the pad is for going on. */
function padScope(): Scope {
  const practice = app.game?.practice;
  const isAnswered = practice?.puzzle?.judgement || practice?.all_clear_drill?.pieces === 0;
  return app.scope === 'play' && (isAnswered || practice?.train?.is_waiting) ? 'menu' : keyScope();
}

const takesPlayKeys = (): boolean => isOnBoard(padScope());

function navigate(control: string, repeat: boolean): void {
  clearTimeout(repeating?.timer);
  // The key may move the focus, and what has it then was not pressed.
  const [code, focused] = [MENU_KEYS[control], document.activeElement];
  if (control.endsWith('Bumper')) focusNextControl(control === 'LeftBumper' ? -1 : 1);
  else if (code && sendKey('keydown', code, repeat)) doAsTheBrowserWould(code, focused);
  if (code?.startsWith('Arrow')) {
    const again = (): unknown => document.hasFocus() && !takesPlayKeys() && navigate(control, true);
    repeating = {
      control,
      timer: window.setTimeout(again, repeat ? REPEAT_MS.later : REPEAT_MS.first),
    };
  }
}

/** Returns whether no screen has claimed the key. */
function sendKey(type: 'keydown' | 'keyup', code: string, repeat: boolean): boolean {
  const key = code === 'Space' ? ' ' : code;
  const event = new KeyboardEvent(type, { code, key, repeat, bubbles: true, cancelable: true });
  return (document.activeElement ?? document.body).dispatchEvent(event);
}

/** A made-up key event has no default action. */
function doAsTheBrowserWould(code: string, focused: Element | null): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[code];
  if (code === 'Tab') focusNextControl(1);
  else if (code === 'Enter' && focused instanceof HTMLButtonElement) focused.click();
  else if (by && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(by);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
