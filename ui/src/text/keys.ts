// The names of keys and of a pad's controls.

import { text } from '.';

/** The actions that have a button on screen, and so an icon and a short name. */
export type ButtonAction = keyof typeof text.shortActions;

const ARROWS: Record<string, string> = { left: '←', right: '→', up: '↑', down: '↓' };

const SIGNS: Record<string, string> = {
  add: '+',
  subtract: '-',
  multiply: '*',
  divide: '/',
  decimal: '.',
  comma: ',',
  period: '.',
  slash: '/',
  semicolon: ';',
  quote: "'",
  bracketleft: '[',
  bracketright: ']',
  backslash: '\\',
  backquote: '`',
  minus: '-',
  equal: '=',
};

/** `code` is in lower case. A letter's or a digit's key has no name. */
export function keyName(code: string): string | undefined {
  const names: Record<string, string> = text.keyNames;
  const plain = names[code] ?? SIGNS[code];
  if (plain) return plain;
  const [, modifier, side] = /^(shift|control|alt)(left|right)$/.exec(code) ?? [];
  if (modifier) {
    const key = keyName(modifier) ?? '';
    return side === 'left' ? text.twoPlayers.leftKey({ key }) : text.twoPlayers.rightKey({ key });
  }
  const [, group, rest = ''] = /^(arrow|numpad|dpad|leftstick|rightstick)(.+)/.exec(code) ?? [];
  if (!group) return;
  const key = ARROWS[rest] ?? keyName(rest) ?? rest;
  return group === 'arrow' ? key : text.keyGroups[group as keyof typeof text.keyGroups]({ key });
}
