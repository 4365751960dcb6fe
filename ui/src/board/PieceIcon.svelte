<!-- @component One piece of the queue or the hold, in a box of four cells by two. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Figure } from '../bindings';
  import { text } from '../text';
  import { freedAtEnd, penOf, tile } from './tiles.svelte';

  interface Props {
    figure: Figure | null;
    /** In CSS pixels. */
    cellSize: number;
    align: 'left' | 'right';
    /** Drawn grey: the piece cannot be taken now. */
    spent?: boolean;
    /** Classic's, if the colours change with it. */
    level?: number;
  }
  const { figure, cellSize, align, spent = false, level }: Props = $props();

  const ratio = $derived(devicePixelRatio.current ?? 1);
  const cell = $derived(Math.max(1, Math.floor(cellSize * ratio)));
  const shape = $derived(figure?.shape);

  const draw: Attachment<HTMLCanvasElement> = (canvas) => {
    const pen = penOf(canvas);
    pen.clearRect(0, 0, 4 * cell, 2 * cell);
    if (!shape) return;
    const cells = untrack(() => figure?.cells ?? []);
    const [columns, rows] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
    const left = align === 'left' ? Math.min(...columns) : Math.max(...columns) - 3;
    const top = (Math.min(...rows) + Math.max(...rows) + 1) / 2;
    for (const [x, y] of cells) {
      pen.drawImage(
        tile(shape, spent ? 'spent' : 'falling', cell, level),
        (x - left) * cell,
        Math.round((top - y) * cell),
      );
    }
  };
</script>

<div role="img" aria-label={shape && text.piece({ shape })} aria-hidden={!shape}>
  <canvas
    width={4 * cell}
    height={2 * cell}
    style:width="{(4 * cell) / ratio}px"
    {@attach draw}
    {@attach freedAtEnd}
  ></canvas>
</div>

<style>
  canvas {
    display: block;
  }
</style>
