// The games on the menu. Left and Right step through an entry's variants.

import type { Mode, Preferences } from '../../bindings';
import type { SettingsPatch } from '../../ipc';

export interface Variant {
  mode: Mode;
  /** The settings that choose this variant. */
  patch: SettingsPatch;
}

/** Such a mode is set up on a page of its own before it starts. */
export const hasPage = (mode: Mode): mode is 'versus' | 'custom' =>
  mode === 'versus' || mode === 'custom';

const only = (mode: Mode): Variant => ({ mode, patch: {} });
const each = <T>(mode: Mode, name: keyof SettingsPatch, values: T[]): Variant[] =>
  values.map((value) => ({ mode, patch: { [name]: value } }));
const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

export const versusLevels = ({ limits }: Preferences): Variant[] =>
  each('versus', 'versus_level', range(...limits.versus_level));

export function menuEntries(preferences: Preferences): Variant[][] {
  const { limits } = preferences;
  return [
    each('marathon', 'marathon_endless', [false, true]),
    each('sprint', 'sprint_lines', limits.sprint_lines),
    [only('ultra')],
    each('dig', 'dig_rows', limits.dig_rows),
    versusLevels(preferences),
    [only('practice')],
    [only('daily')],
    [only('zen')],
    each('classic', 'classic_level', range(...limits.classic_level)),
    [only('wide'), only('tower'), only('ladder')],
    [only('custom')],
  ];
}

/** The modes that start at once, each as the settings have it. */
export function quickGames(preferences: Preferences): Variant[] {
  const modes = menuEntries(preferences).flatMap((variants) => variants.map(({ mode }) => mode));
  return [...new Set(modes)].filter((mode) => !hasPage(mode)).map(only);
}
