import { expect, test } from 'vitest';
import { clock } from './format';

test('a time is cut, never rounded up', () => {
  expect([clock(0), clock(59_999), clock(62_018, 3), clock(3_725_400, 0)]).toEqual([
    '0:00.0',
    '0:59.9',
    '1:02.018',
    '1:02:05',
  ]);
});
