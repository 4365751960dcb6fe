// Gives each key to the top screen, to the action that it is bound to, or to the focused control.

import type { Action, SeatId } from '../bindings';
import { backend } from '../ipc';
import { setSpeedStop, speedStop } from '../robot-speed';
import { app } from '../state.svelte';
import { isBrowserShortcut, isTyping } from './browser-habits';
import { learnLabel, readLayout } from './key-labels';
import { hasDialog, isOnBoard, keymap, keyScope, playerKeymaps } from './keymap';
import { navigate, topDialog } from './navigation';
import { PlayKeys } from './play-keys';
import { offerToTopScreen } from './screen-keys';

function send(action: Action, pressed: boolean, seat?: SeatId): void {
  if (seat !== undefined) return void backend.playerKey(seat, action, pressed);
  switch (action) {
    case 'left':
    case 'right':
      if (pressed && app.scope === 'play' && app.game?.piloted)
        setSpeedStop(speedStop() + (action === 'left' ? -1 : 1));
      return void backend.movePiece(action, pressed);
    case 'cw':
    case 'ccw':
    case 'flip':
      return void backend.rotate(action, pressed);
    case 'soft':
    case 'hard':
      return void backend.dropPiece(action, pressed);
    case 'hold':
      return void backend.hold(pressed);
    case 'restart':
      return void backend.restart(pressed);
    default:
      if (pressed) void ON_PRESS[action]();
  }
}

const ON_PRESS = {
  hint: backend.hint,
  autoplay: () => backend.autoplay(!app.game?.piloted),
  undo: () => backend.practise('undo'),
  redo: () => backend.practise('redo'),
  all_clear: () => backend.practise('find_all_clear'),
  mute: () => app.change({ sound: { muted: !app.settings.sound.muted } }),
  pause(): Promise<void> {
    const resumes = app.scope === 'paused';
    // The next key may come before the backend's word, and must not go to the pause menu.
    if (resumes) (document.activeElement as HTMLElement).blur();
    return backend.pause(!resumes);
  },
};

export const playKeys = new PlayKeys(send);

export function onKeyDown(event: KeyboardEvent): void {
  learnLabel(event);
  if (take(event) || isBrowserShortcut(event, isTyping())) event.preventDefault();
}

/** Returns whether the web view must do nothing with the key. */
function take(event: KeyboardEvent): boolean {
  const scope = keyScope();
  const isForSystem = event.metaKey || event.altKey;
  if (scope === 'deaf') return !isForSystem;
  // Still held from the game: its repeats must not press a button.
  if (!isOnBoard(scope) && playKeys.isDown(event.code)) return true;
  // The focused control has used it.
  if (event.defaultPrevented) return true;
  if (!hasDialog() && offerToTopScreen(event)) return true;
  if (!isTyping() && playKeys.press(event, keymap('keys', scope), playerKeymaps('keys', scope)))
    return true;
  if (event.code === 'F11') {
    if (!event.repeat) void app.change({ look: { full_screen: !app.settings.look.full_screen } });
    return true;
  }
  if (isOnBoard(scope)) return !isForSystem;
  if (event.code === 'Escape' && !event.isComposing) {
    // Not left to the web view even in a dialog: on macOS it would go on to leave full screen.
    if (!event.repeat) void (hasDialog() ? topDialog()?.close() : backend.back());
    return true;
  }
  navigate(event);
  return false;
}

export function onKeyUp(event: KeyboardEvent): void {
  playKeys.release(event.code);
}

/** No release is reported for a key that is let go in another window. */
export function onFocusLost(): void {
  void backend.setInFront(false);
  playKeys.releaseAll();
}

export function onFocusGained(): void {
  void backend.setInFront(true);
  // The layout, the system's language and the day may all have changed.
  void readLayout();
  void app.refresh();
}
