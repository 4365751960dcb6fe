// Decides whether a key is for the game or for a menu.

import { backend } from '../ipc';
import { app } from '../state.svelte';
import { type Action, learnLabel } from './bindings';
import { navigate } from './navigation';
import { PlayKeys } from './play-keys';

function send(action: Action, pressed: boolean): void {
  switch (action) {
    case 'left':
    case 'right':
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
    case 'pause':
      if (pressed && app.tryingOut) app.tryingOut = false;
      else if (pressed) void backend.pause(app.game?.phase.kind !== 'paused');
  }
}

export const playKeys = new PlayKeys(send);

export function onKeyDown(event: KeyboardEvent): void {
  learnLabel(event);
  const phase = app.page ? undefined : app.game?.phase.kind;
  const inPlay = app.tryingOut || phase === 'countdown' || phase === 'playing';
  if (inPlay) {
    if (playKeys.press(event, app.settings.keys) || !(event.metaKey || event.altKey)) {
      event.preventDefault();
    }
  } else if (playKeys.isDown(event.code)) {
    // Still held from the game: its repeats must not type a name or press a button.
    event.preventDefault();
  } else if (phase === 'paused' && !isMenuKey(event)) {
    playKeys.press(event, app.settings.keys);
  } else if (app.page && event.code === 'Escape' && !document.querySelector('dialog[open]')) {
    if (!event.repeat) app.closePage();
  } else {
    navigate(event);
  }
}

function isMenuKey(event: KeyboardEvent): boolean {
  return /^(Arrow|Enter|NumpadEnter|Space|Tab)/.test(event.code);
}

export function onKeyUp(event: KeyboardEvent): void {
  playKeys.release(event.code);
}

/** No release is reported for a key that is let go in another window. */
export function onFocusLost(): void {
  void backend.pause(true);
  playKeys.releaseAll();
}
