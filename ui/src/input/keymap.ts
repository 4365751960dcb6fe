// The bindings that are in force now. The backend decides those of each scope.

import type { Scope } from '../bindings';
import { app } from '../state.svelte';
import type { Keymap } from './bindings';

export const hasDialog = (): boolean => document.querySelector('dialog[open]') !== null;

export const isInPanel = (): boolean => Boolean(document.activeElement?.closest('[data-panel]'));

/** The top screen's, unless the focus is in a dialog or in the panel beside a board. */
export function keyScope(): Scope {
  return hasDialog() || isInPanel() ? 'menu' : app.scope;
}

export const isOnBoard = (scope: Scope): boolean => scope === 'play' || scope === 'trial';

export function keymap(device: 'keys' | 'pad', scope = keyScope()): Keymap {
  return app.preferences.keymaps[device][scope] ?? {};
}
