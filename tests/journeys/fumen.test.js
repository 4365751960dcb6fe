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
