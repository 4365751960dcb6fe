// The games on the menu. Left and Right step through an entry's variants.

import type { Mode, Preferences } from '../../bindings';
import type { SettingsPatch } from '../../ipc';

export interface Variant {
  mode: Mode;
  /** The settings that choose this variant. */
  patch: SettingsPatch;
}

export function menuEntries({ limits }: Preferences): Variant[][] {
  const only = (mode: Mode): Variant => ({ mode, patch: {} });
  const each = <T>(mode: Mode, name: keyof SettingsPatch, values: T[]): Variant[] =>
    values.map((value) => ({ mode, patch: { [name]: value } }));
  return [
    each('marathon', 'marathon_endless', [false, true]),
    each('sprint', 'sprint_lines', limits.sprint_lines),
    [only('ultra')],
    each('dig', 'dig_rows', limits.dig_rows),
    [only('daily')],
    [only('zen')],
    each('classic', 'classic_level', [...Array(limits.classic_level[1] + 1).keys()]),
    [only('wide'), only('tower'), only('ladder')],
    [only('custom')],
  ];
}
