import type { ComponentProps } from 'svelte';
import type Board from '../../board/Board.svelte';

/** The picture beside the menu: an I on its way to a quad. */
export const COVER: Pick<ComponentProps<typeof Board>, 'size' | 'field'> = {
  size: { width: 10, height: 20 },
  field: {
    stack: [
      'ZZ........',
      'IZZ....SS.',
      'IOOLLLSST.',
      'IOOLJJJTT.',
      'ILLTTTJST.',
      'OOLJTZZSS.',
      'OOLJJJZZS.',
    ],
    piece: {
      shape: 'I',
      cells: [
        [9, 10],
        [9, 11],
        [9, 12],
        [9, 13],
      ],
    },
    ghost: {
      shape: 'I',
      cells: [
        [9, 0],
        [9, 1],
        [9, 2],
        [9, 3],
      ],
    },
    culprit: null,
  },
};
