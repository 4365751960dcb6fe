<!-- @component A board, as large as `room` (in CSS pixels) allows. A layer redraws only on change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Effect, Field, Figure } from '../bindings';
  import { shows } from '../motion';
  import { app } from '../state.svelte';
  import { text } from '../text';
  import { Afterglow } from './afterglow';
  import { WELLS, wallAt } from './colours';
  import { type BoardSize, fitBoard, type Geometry } from './geometry';
  import { drawFigure, drawGrid, eraseFigure, redrawStack } from './layers';
  import { occasionOf } from './occasion';
  import { colourOf, followTiles, freedAtEnd, penOf } from './tiles.svelte';

  interface Props {
    size: BoardSize;
    room: BoardSize;
    field: Pick<Field, 'stack' | 'piece' | 'ghost' | 'hint' | 'culprits'> & { danger?: boolean };
    effects?: Effect[];
    /** The rows of the surge that those have released. */
    surge?: number;
    /** Cells to draw a ring on. */
    marks?: Field['culprits'];
    /** Places to show faintly, under all else. */
    outlines?: Figure[];
    /** The ghost's strength, in percent. */
    ghost?: number;
    /** Dims the stack, so that the placements on it stand out. */
    dimmed?: boolean;
    /** Classic's, if the colours change with it. */
    level?: number;
    /** Reports the size of a cell, in CSS pixels. */
    cellSize?: number;
  }
  let {
    size,
    room,
    field,
    effects = [],
    surge = 0,
    marks = [],
    outlines = [],
    ghost = 0,
    dimmed = false,
    level,
    cellSize = $bindable(),
  }: Props = $props();

  const ratio = $derived(devicePixelRatio.current ?? 1);
  /** By way of text, so that a change of room that leaves the cells as they are draws nothing. */
  const fitted = $derived(JSON.stringify(fitBoard(size, room, ratio)));
  const geometry: Geometry = $derived(JSON.parse(fitted));
  const plain = $derived(WELLS[app.settings.look.theme]);
  const colours = $derived(level === undefined ? plain : { ...plain, wall: wallAt(level) });
  const inDanger = $derived(field.danger === true && shows('danger'));

  $effect(() => {
    cellSize = geometry.cell / ratio;
  });

  const gridLayer: Attachment<HTMLCanvasElement> = (canvas) =>
    drawGrid(penOf(canvas), geometry, colours, inDanger);

  const stackLayer: Attachment<HTMLCanvasElement> = (canvas) => {
    const [pen, drawnOn, drawnAt] = [penOf(canvas), geometry, level];
    pen.clearRect(0, 0, drawnOn.width, drawnOn.height);
    followTiles();
    let drawn: string[] = [];
    $effect(() => {
      redrawStack(pen, drawnOn, drawn, field.stack, drawnAt);
      drawn = field.stack;
    });
  };

  const pieceLayer: Attachment<HTMLCanvasElement> = (canvas) => {
    const [pen, drawnOn] = [penOf(canvas), geometry];
    const layers = [
      ...outlines.map((figure) => [figure, 'outline'] as const),
      [field.ghost, 'ghost'],
      [field.piece, 'falling'],
      [field.hint, 'hint'],
      [{ shape: 'G', cells: field.culprits }, 'culprit'],
      [{ shape: 'G', cells: marks }, 'mark'],
    ] as const;
    for (const [figure, look] of layers) {
      pen.globalAlpha = look === 'ghost' ? ghost / 100 : 1;
      if (figure) drawFigure(pen, drawnOn, figure, look, level);
    }
    return () => {
      for (const [figure] of layers) if (figure) eraseFigure(pen, drawnOn, figure);
    };
  };

  /** How far a piece is from where it was last seen. */
  const fallen = (from: Figure | null, to: Figure): number =>
    from?.shape === to.shape ? from.cells[0][1] - to.cells[0][1] : 0;

  const effectLayer: Attachment<HTMLCanvasElement> = (canvas) => {
    const glow = new Afterglow(penOf(canvas), geometry);
    let falling: Figure | null = null;

    function mark({ piece, rows, clear }: Extract<Effect, { kind: 'locked' }>): void {
      const drop = fallen(falling, piece);
      if (rows.length === 0) {
        if (drop > 1 && shows('trail')) glow.trail(piece, drop, colourOf(piece.shape));
        if (shows('flash') && glow.takeTurn()) glow.flash(piece);
        return;
      }
      if (shows('sweep') && glow.takeTurn()) glow.sweep(rows);
      const occasion = occasionOf(clear, surge);
      if (occasion && shows('celebration')) glow.burst(rows, occasion);
      const board = canvas.parentElement;
      if (rows.length > 1 && shows('nudge') && board?.getAnimations().length === 0) {
        // In steps of whole pixels, so that the cells stay sharp.
        const down = { translate: `0 ${rows.length}px`, easing: 'step-end' };
        board.animate([down, { ...down, translate: '0 1px' }, { translate: '0 0' }], 120);
      }
    }

    $effect(() => {
      for (const effect of effects) if (effect.kind === 'locked') untrack(() => mark(effect));
      falling = field.piece;
    });
  };
</script>

<div
  class={['board', { dimmed }]}
  role="img"
  aria-label={text.board({ width: size.width, height: size.height })}
  style:width="{geometry.width / ratio}px"
  style:height="{geometry.height / ratio}px"
>
  {#each [gridLayer, stackLayer, effectLayer, pieceLayer] as layer (layer)}
    <canvas
      width={geometry.width}
      height={geometry.height}
      {@attach layer}
      {@attach freedAtEnd}
    ></canvas>
  {/each}
</div>

<style>
  .board {
    position: relative;
    flex: none;
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .dimmed canvas:nth-child(2) {
    opacity: 0.45;
  }
</style>
