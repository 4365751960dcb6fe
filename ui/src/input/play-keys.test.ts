import { expect, test } from 'vitest';
import type { Keymap } from './bindings';
import { PlayKeys } from './play-keys';

const BINDINGS: Keymap = {
  left: ['ArrowLeft'],
  hard: ['Space'],
  cw: ['ArrowUp', 'keyx'],
  hold: ['Shift'],
  restart: ['KeyR'],
};

/** Plays `+Code` and `-Code` strokes, and gives what was sent. */
function sent(strokes: string, flags: Partial<KeyboardEvent> = {}, bindings = BINDINGS) {
  const log: string[] = [];
  const keys = new PlayKeys((action, pressed) => log.push(`${pressed ? '+' : '-'}${action}`));
  for (const stroke of strokes.split(' ')) {
    const code = stroke.slice(1);
    if (stroke === 'new-game') keys.carryOver();
    else if (stroke[0] === '+') keys.press({ code, ...flags } as KeyboardEvent, bindings);
    else keys.release(code);
  }
  return log.join(' ');
}

test('a key already down is ignored, whatever its repeat flag says', () => {
  expect(sent('+Space +Space -Space')).toBe('+hard -hard');
  expect(sent('+Space', { repeat: true })).toBe('');
});

test('either Shift holds, and other keys work under it', () => {
  expect(sent('+ShiftRight +KeyX -ShiftRight +ShiftLeft')).toBe('+hold +cw -hold +hold');
});

test('the second key of an action presses it again, and the last one up releases it', () => {
  expect(sent('+ArrowUp +KeyX -ArrowUp')).toBe('+cw -cw +cw');
  expect(sent('+ArrowUp +KeyX -ArrowUp -KeyX')).toBe('+cw -cw +cw -cw');
});

test('pressing or releasing Cmd releases every key', () => {
  expect(sent('+ArrowLeft +MetaLeft')).toBe('+left -left');
  expect(sent('+ArrowLeft -MetaRight')).toBe('+left -left');
});

test('a shortcut is no play key, unless its modifier is one', () => {
  expect(sent('+KeyR +Space', { ctrlKey: true })).toBe('');
  expect(sent('+Space', { metaKey: true })).toBe('');
  const withCtrl = { ...BINDINGS, ccw: ['Control'] };
  expect(sent('+ControlLeft +Space +KeyR', { ctrlKey: true }, withCtrl)).toBe('+ccw +hard');
});

test('a held direction carries into a new game, and a held drop or restart does not', () => {
  expect(sent('+ArrowLeft +Space +KeyR new-game')).toBe('+left +hard +restart +left');
});

test('Shift can be unbound', () => {
  expect(sent('+ShiftLeft +KeyC', {}, { hold: ['KeyC'] })).toBe('+hold');
});

test('two people hold the same action apart, and one’s Ctrl does not block the other', () => {
  const log: string[] = [];
  const keys = new PlayKeys((...sent) => log.push(sent.join(' ').trim()));
  const players = [{ left: ['KeyA'], hold: ['ControlLeft'] }, { left: ['ArrowLeft', 'KeyA'] }];
  for (const code of ['KeyA', 'ArrowLeft', 'Space'])
    keys.press({ code, ctrlKey: true } as KeyboardEvent, BINDINGS, players);
  keys.release('KeyA');
  expect(log).toEqual(['left true 0', 'left true 1', 'hard true', 'left false 0']);
});
