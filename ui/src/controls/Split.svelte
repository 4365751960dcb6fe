<!-- @component A screen with its controls on the left and a board on the right, or above in portrait. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardSize } from '../board/geometry';

  interface Props {
    children: Snippet;
    /** Gets the room that it may fill, in CSS pixels. */
    board: Snippet<[BoardSize]>;
    caption: string;
    /** Keeps the top still while the content's height changes. */
    fromTop?: boolean;
  }
  const { children, board, caption, fromTop = false }: Props = $props();

  let width = $state(0);
  let height = $state(0);
</script>

<main>
  <div class={['controls', fromTop && 'from-top']}>
    <div>{@render children()}</div>
  </div>
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    <figure>
      {@render board({ width, height })}
      <figcaption class="label">{caption}</figcaption>
    </figure>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / min(33rem, 70%) minmax(0, 23rem);
    justify-content: center;
    gap: 0 min(2rem, 2vw);
    padding: 0 min(1.5rem, 1.5vw);
  }

  /* Chromium's scroll bar takes room, so that room is kept, or rows would wrap when it appears. */
  .controls {
    display: grid;
    overflow-y: auto;
    scrollbar-gutter: stable;
    padding: 1.5rem 0.5rem;
  }

  /* In a grid, WebKit holds a card at its least height after a resize has wrapped its text. */
  .controls > div {
    display: flex;
    flex-direction: column;
    min-width: 0;
    gap: 0.8rem;
    margin: auto 0;
  }

  .from-top > div {
    margin-top: max(0rem, 50vh - 22.5rem);
  }

  .room {
    position: relative;
    margin: 2rem 0 5rem;
  }

  figure {
    position: absolute;
    top: 0;
    bottom: -2rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: 1rem;
    width: 100%;
  }

  /* Further lines hang below it, so that the board stays where it is. */
  figcaption {
    height: 1rem;
    line-height: 1rem;
    text-align: center;
    white-space: pre-line;
  }

  @media (orientation: portrait) {
    main {
      grid-template: minmax(max(26vh, 10rem), 1fr) minmax(0, auto) / minmax(0, 33rem);
    }

    main:has(.from-top) {
      grid-template-rows: 28vh minmax(0, 1fr);
    }

    .room {
      order: -1;
      margin: 0.5rem 0 2rem;
    }

    .from-top > div {
      margin-top: 0;
    }
  }
</style>
