// Our links against the npm package tetris-fumen, both ways.

import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { cli } from '../support/game.js';

function described({ field, operation, comment }) {
  const cells =
    operation &&
    Mino.from(operation)
      .positions()
      .map(({ x, y }) => [x, y])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const rows = field
    .str({ reduced: true, garbage: false })
    .replaceAll('_', '.')
    .replaceAll('X', 'G');
  return {
    field: rows.split('\n').filter(Boolean),
    piece: operation ? { type: operation.type, cells } : null,
    comment,
  };
}

const ours = (link) => cli('unused', 'fumen', 'decode', link).pages;

test.each(['sprint', 'dig', 'classic', 'versus'])(
  'it reads our link to a %s game as the boards of the replay',
  (mode) => {
    const file = `tests/data/replays-1/${mode}.ferro`;
    const { link } = cli('unused', 'fumen', 'encode', file);
    const pages = decoder.decode(link).map(described);
    expect(pages).toEqual(ours(link));
    expect(pages).toHaveLength(cli('unused', 'replay', 'verify', file).pieces + 1);
    expect(pages.at(-1).field).toEqual(cli('unused', 'replay', 'show', file).board);
  },
);

test('we read its links alike: every piece every way up, comments, and each flag', () => {
  const pages = [...'IOTSZJL'].flatMap((type, shape) =>
    ['spawn', 'right', 'reverse', 'left'].map((rotation, turn) => ({
      operation: { type, rotation, x: 2 + (shape % 6), y: 4 + 4 * turn },
      comment: turn === 1 ? `${type} テト 🙂 100% <b>` : undefined,
      field: turn === 0 ? Field.create('XXXX_XXXXX' + 'LLLSSJJZZO', 'X_XXXXXXXX') : undefined,
      flags: { lock: turn !== 2, mirror: shape % 2 === 0, rise: shape % 3 === 0 },
    })),
  );
  const link = encoder.encode(pages);
  expect(ours(link)).toEqual(decoder.decode(link).map(described));
});

/** Gives whole numbers under a limit, the same ones on every run. */
function dice() {
  let state = 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

test('each page of a quiz has the comment that it gives', () => {
  const roll = dice();
  const pick = (choices) => choices[roll(choices.length)];
  const letters = (most) => Array.from({ length: roll(most + 1) }, () => pick('IOTT')).join('');
  const quiz = () => `#Q=[${letters(1)}](${letters(1)})${pick(['', ' '])}${letters(5)}`;
  const comment = () => quiz() + pick(['', '', ';', ';well done', `;${quiz()}`]);
  const pages = Array.from({ length: 8000 }, () => ({
    field: Field.create(),
    comment: roll(7) === 0 ? pick([comment(), comment(), comment(), 'plain', '']) : undefined,
    operation: roll(8) === 0 ? undefined : { type: pick('IOTT'), rotation: 'spawn', x: 4, y: 0 },
    flags: { lock: roll(8) !== 0 },
  }));
  for (let from = 0; from < pages.length; from += 500) {
    const link = encoder.encode(pages.slice(from, from + 500));
    const comments = (pages) => pages.map((page) => page.comment);
    expect(comments(ours(link))).toEqual(comments(decoder.decode(link)));
  }
});

test('we read links of version 110 alike', () => {
  const roll = dice();
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const number = (value, length) =>
    Array.from({ length }, (_, place) => digits[(value >> (6 * place)) & 63]).join('');
  const cells = 220;
  const run = (change, length) => number((8 + change) * cells + length - 1, 2);
  const action = () => {
    const [flags, cell] = [roll(4) + 16 * roll(2), 10 * (2 + roll(17)) + 2 + roll(6)];
    return number(((flags * cells + cell) * 4 + roll(4)) * 8 + roll(8), 3);
  };
  for (let count = 0; count < 20; count += 1) {
    const empty = 1 + roll(200);
    const field = run(0, empty) + run(1 + roll(8), cells - empty - 1) + run(0, 1);
    const later = Array.from({ length: 12 }, action).join('');
    const link = `v110@${field}${action()}${run(0, cells)}${number(11, 1)}${later}`;
    expect(ours(link)).toEqual(decoder.decode(link).map(described));
  }
});
