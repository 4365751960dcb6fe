import { expect, test } from 'vitest';
import { isBrowserShortcut } from './browser-habits';

test.each<[Partial<KeyboardEvent>, boolean, boolean]>([
  [{ key: 'F5' }, false, true],
  [{ key: 'r', ctrlKey: true }, true, true],
  [{ key: 'p', metaKey: true }, false, true],
  [{ key: 'ArrowLeft', altKey: true }, false, true],
  [{ key: 'q', metaKey: true }, false, false],
  [{ key: 'F4', altKey: true }, false, false],
  [{ key: 'v', ctrlKey: true }, true, false],
  [{ key: '@', ctrlKey: true, altKey: true }, true, false],
])('%o while typing is %s: blocked is %s', (event, typing, blocked) => {
  expect(Boolean(isBrowserShortcut(event as KeyboardEvent, typing))).toBe(blocked);
});
