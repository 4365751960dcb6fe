// The only file that knows about Tauri. `src-tauri/src/commands` is the other end.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type {
  Direction,
  DropKind,
  Mode,
  Preferences,
  Settings,
  Snapshot,
  Table,
  Turn,
} from './bindings';
import { inOrder } from './in-order';

// Tauri promises no order between commands, so one is in flight and the rest wait.
const enqueue = inOrder();

function call<T = void>(command: string, args?: Record<string, unknown>): Promise<T> {
  return enqueue(() => invoke<T>(command, args));
}

/** Some of the settings. A group of them, such as `handling`, may be partial too. */
export type SettingsPatch = { [Name in keyof Settings]?: Partial<Settings[Name]> };

export const backend = {
  movePiece: (direction: Direction, pressed: boolean) => call('move_piece', { direction, pressed }),
  rotate: (turn: Turn, pressed: boolean) => call('rotate', { turn, pressed }),
  dropPiece: (kind: DropKind, pressed: boolean) => call('drop_piece', { kind, pressed }),
  hold: (pressed: boolean) => call('hold', { pressed }),
  pause: (paused: boolean) => call('pause', { paused }),
  restart: (pressed: boolean) => call('restart', { pressed }),
  newGame: (mode: Mode) => call('new_game', { mode }),
  endGame: () => call('end_game'),
  leaveGame: () => call('leave_game'),
  setTrial: (open: boolean) => call('set_trial', { open }),
  launch: () => call<Preferences>('launch'),
  changeSettings: (patch: SettingsPatch) => call<Preferences>('change_settings', { patch }),
  scoreTables: () => call<Table[]>('score_tables'),
  renameScore: (id: number, name: string) => call('rename_score', { id, name }),
  deleteScore: (id: number) => call('delete_score', { id }),
  drawn: () => call('drawn'),
  quit: () => call('quit'),
};

export async function onSnapshot(show: (snapshot: Snapshot) => void): Promise<void> {
  await listen<Snapshot>('state', (event) => show(event.payload));
}
