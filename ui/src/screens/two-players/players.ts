// The two people of a match: their settings, and what they are called.

import type { Player, PlayerSettings, SeatId } from '../../bindings';
import { actionsOf } from '../../input/bindings';
import { app } from '../../state.svelte';
import { text } from '../../text';

const SIDES = ['left', 'right'] as const;

type PlayerPatch = { [Name in keyof PlayerSettings]?: Partial<PlayerSettings[Name]> };

export const sideName = (seat: SeatId): string => text.twoPlayers.sides[SIDES[seat]];

export const playerName = (seat: SeatId, { name }: Pick<Player, 'name'>): string =>
  name.trim() || sideName(seat);

export const defaultsOf = (seat: SeatId): PlayerSettings =>
  app.preferences.default_two_players[SIDES[seat]];

export const settingsOf = (seat: SeatId): PlayerSettings =>
  app.settings.two_players?.[SIDES[seat]] ?? defaultsOf(seat);

export const changePlayer = (seat: SeatId, patch: PlayerPatch): Promise<void> =>
  app.change({ two_players: { [SIDES[seat]]: patch } });

/** The keys of the keyboard that both have bound. */
export function sharedKeys(): string[] {
  const [left, right] = [settingsOf(0).keys, settingsOf(1).keys];
  // Both ways, because "Shift" also takes "ShiftLeft".
  return [...new Set([left, right].flatMap((keys) => Object.values(keys).flat()))].filter((code) =>
    [left, right].every((keys) => actionsOf(keys, code).length > 0),
  );
}
