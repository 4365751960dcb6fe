// The bindings that are in force now. The backend decides those of each scope.

import type { Scope, SharedKeymap } from '../bindings';
import { app } from '../state.svelte';
import type { Keymap } from './bindings';

export const hasDialog = (): boolean => document.querySelector('dialog[open]') !== null;

export const isInPanel = (): boolean => Boolean(document.activeElement?.closest('[data-panel]'));

/** The top screen's, unless the focus is in a dialog or in the panel beside a board. */
export function keyScope(): Scope {
  return hasDialog() || isInPanel() ? 'menu' : app.scope;
}

export const isOnBoard = (scope: Scope): boolean => scope === 'play' || scope === 'trial';

type Device = 'keys' | 'pad';

function ofTwoPlayers(device: Device, scope: Scope): SharedKeymap | undefined {
  return app.snapshot.players ? app.preferences.keymaps.two_players[device][scope] : undefined;
}

/** By seat, while two people play. They come before `keymap`, which then has what is for both. */
export function playerKeymaps(device: Device, scope: Scope): Keymap[] {
  return ofTwoPlayers(device, scope)?.players ?? [];
}

export function keymap(device: Device, scope = keyScope()): Keymap {
  return ofTwoPlayers(device, scope)?.both ?? app.preferences.keymaps[device][scope] ?? {};
}
