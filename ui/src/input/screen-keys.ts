// The keys that a screen takes for itself. Only the top screen is ever offered one.

import { getContext, onDestroy, setContext } from 'svelte';
import type { ScreenId } from '../bindings';
import { app } from '../state.svelte';
import { keymap } from './keymap';
import { actionOf } from './play-keys';

/** Returns whether it has taken the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean;

const SCREEN = Symbol('screen');
const handlers = new Map<KeyHandler, ScreenId>();

/** Makes the keys that this component's descendants take those of the screen `id`. */
export function ownScreenKeys(id: ScreenId): void {
  setContext(SCREEN, id);
}

/** Call this while a component is set up. */
export function takeKeys(handler: KeyHandler): void {
  handlers.set(handler, getContext(SCREEN));
  onDestroy(() => handlers.delete(handler));
}

/** Takes keys by their place, unless the player has bound them. Only keys that step repeat. */
export function takeShortcuts(shortcuts: Record<string, () => unknown>): void {
  takeKeys((event) => {
    const shortcut = shortcuts[event.code];
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (!shortcut || isModified || app.scope === 'name' || actionOf(event, keymap('keys')))
      return false;
    if (!event.repeat || /^(Arrow|Page|Comma|Period)/.test(event.code)) shortcut();
    return true;
  });
}

export function offerToTopScreen(event: KeyboardEvent): boolean {
  const top = app.snapshot.screens.at(-1)?.id;
  return [...handlers].some(([handler, screen]) => screen === top && handler(event));
}
