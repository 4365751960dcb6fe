// The names of keys, of a pad's controls, and of what they do.

import type { Action } from '../bindings';

/** The actions that have a button on screen, and so an icon and a short name. */
export type ButtonAction = Exclude<Action, 'undo' | 'redo' | 'all_clear' | 'mute'>;

const ways = (code: string, name: string): Record<string, string> => ({
  [`${code}left`]: `${name} ←`,
  [`${code}right`]: `${name} →`,
  [`${code}up`]: `${name} ↑`,
  [`${code}down`]: `${name} ↓`,
});

function numberPad(): Record<string, string> {
  const signs = {
    add: '+',
    subtract: '-',
    multiply: '*',
    divide: '/',
    decimal: '.',
    enter: 'Enter',
  };
  const faces = Object.entries({ ...[...'0123456789'], ...signs });
  return Object.fromEntries(faces.map(([code, face]) => [`numpad${code}`, `Num ${face}`]));
}

export const keys = {
  keyNames: {
    arrowleft: '←',
    arrowright: '→',
    arrowup: '↑',
    arrowdown: '↓',
    escape: 'Esc',
    space: 'Space',
    enter: 'Enter',
    tab: 'Tab',
    shift: 'Shift',
    south: 'A / Cross',
    east: 'B / Circle',
    west: 'X / Square',
    north: 'Y / Triangle',
    select: 'Select',
    start: 'Start',
    leftbumper: 'L bumper',
    rightbumper: 'R bumper',
    lefttrigger: 'L trigger',
    righttrigger: 'R trigger',
    leftstickpress: 'L stick press',
    rightstickpress: 'R stick press',
    ...ways('dpad', 'D-pad'),
    ...ways('leftstick', 'L stick'),
    ...ways('rightstick', 'R stick'),
    pageup: 'PgUp',
    pagedown: 'PgDn',
    control: 'Ctrl',
    alt: 'Alt',
    capslock: 'Caps Lock',
    backspace: 'Backspace',
    delete: 'Delete',
    insert: 'Insert',
    home: 'Home',
    end: 'End',
    contextmenu: 'Menu',
    ...numberPad(),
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
  } as Record<string, string>,
  actions: {
    left: 'Move left',
    right: 'Move right',
    soft: 'Soft drop',
    hard: 'Hard drop',
    cw: 'Turn clockwise',
    ccw: 'Turn anticlockwise',
    flip: 'Half turn',
    hold: 'Hold',
    hint: 'Hint',
    autoplay: 'Let the robot play',
    undo: 'Undo',
    redo: 'Redo',
    all_clear: 'Find an all-clear',
    pause: 'Pause',
    restart: 'Restart',
    mute: 'Mute',
  } satisfies Record<Action, string>,
  shortActions: {
    left: 'Left',
    right: 'Right',
    soft: 'Down',
    hard: 'Drop',
    cw: 'Turn R',
    ccw: 'Turn L',
    flip: 'Half',
    hold: 'Hold',
    hint: 'Hint',
    autoplay: 'Robot',
    pause: 'Pause',
    restart: 'Restart',
  } satisfies Record<ButtonAction, string>,
};
