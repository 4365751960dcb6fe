// Decides whether a key is for the game or for a menu.

import { backend } from '../ipc';
import { setSpeedStop, speedStop } from '../robot-speed';
import { isForPractice } from '../screens/practice/keys';
import { app } from '../state.svelte';
import { type Action, learnLabel } from './bindings';
import { isTyping } from './browser-habits';
import { noteUse } from './lessons';
import { navigate } from './navigation';
import { actionOf, PlayKeys } from './play-keys';

function send(action: Action, pressed: boolean): void {
  // The backend ignores play keys under a pause, but these are commands.
  const isCommand = /^(autoplay|undo|redo|all_clear)$/.test(action);
  if (isCommand && (app.tryingOut || !app.isInPlay)) return;
  if (pressed) noteUse(action);
  switch (action) {
    case 'left':
    case 'right':
      if (pressed && app.game?.piloted && !app.tryingOut)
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
    case 'hint':
      return void (pressed && !app.tryingOut && backend.hint());
    case 'autoplay':
      return void (pressed && backend.autoplay(!app.game?.piloted));
    case 'undo':
    case 'redo':
      return void (pressed && backend.practise(action));
    case 'all_clear':
      return void (pressed && backend.practise('find_all_clear'));
    case 'mute':
      return void (pressed && toggleMute());
    case 'restart':
      return void backend.restart(pressed);
    case 'pause':
      if (pressed && app.tryingOut) app.tryingOut = false;
      else if (pressed) void backend.pause(app.game?.phase.kind !== 'paused');
  }
}

export const playKeys = new PlayKeys(send);

export function onKeyDown(event: KeyboardEvent): void {
  learnLabel(event);
  if (isForWindow(event)) {
    event.preventDefault();
    return;
  }
  if (app.snapshot.replay || app.snapshot.review) {
    if (document.querySelector('dialog[open]')) navigate(event);
    return;
  }
  if (!app.page && app.game?.practice && isForPractice(event, app.game)) return;
  const phase = app.page ? undefined : app.game?.phase.kind;
  if (app.tryingOut || app.isInPlay) {
    if (playKeys.press(event, app.settings.keys) || !(event.metaKey || event.altKey)) {
      event.preventDefault();
    }
  } else if (playKeys.isDown(event.code)) {
    // Still held from the game: its repeats must not type a name or press a button.
    event.preventDefault();
  } else if (document.querySelector('dialog[open]')) {
    navigate(event);
  } else if (phase === 'paused' && !isForPauseMenu(event)) {
    if (playKeys.press(event, app.settings.keys)) event.preventDefault();
    // The next key may come before the backend's word, and must not go to the menu.
    if (actionOf(event, app.settings.keys) === 'pause' && !event.repeat)
      (document.activeElement as HTMLElement).blur();
  } else if (app.page && event.code === 'Escape') {
    if (!event.repeat) app.closePage();
  } else {
    navigate(event);
  }
}

function toggleMute(): Promise<void> {
  return app.change({ sound: { muted: !app.settings.sound.muted } });
}

/** Acts on the keys that work on every screen. */
function isForWindow(event: KeyboardEvent): boolean {
  const action = actionOf(event, app.settings.keys);
  const mutes = action === 'mute' && !isTyping();
  const fills = !action && event.code === 'F11';
  if (mutes && !event.repeat) void toggleMute();
  if (fills && !event.repeat)
    void app.change({ look: { full_screen: !app.settings.look.full_screen } });
  return mutes || fills;
}

/** Not Space: a player who has not seen the pause yet is still dropping pieces with it. */
function isForPauseMenu(event: KeyboardEvent): boolean {
  const resumes = actionOf(event, app.settings.keys) === 'pause';
  return !resumes && /^(ArrowUp|ArrowDown|Enter|NumpadEnter|Tab)/.test(event.code);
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
}
