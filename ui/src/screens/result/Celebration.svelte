<!-- @component A short burst of cells, from the middle of its positioned parent. -->
<script lang="ts">
  import { colourOf } from '../../board/tiles.svelte';

  /** 1 is for a new best. A won match has more cells by its length, and they fly further. */
  const { size = 1 }: { size?: number } = $props();

  const SHAPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
  const bits = $derived(
    Array.from({ length: 3 * size })
      .flatMap(() => SHAPES)
      .map((shape, index) => ({
        shape,
        turn: index * 137.5,
        reach: 2 + Math.sqrt(index),
      })),
  );
</script>

{#each bits as { shape, turn, reach } (turn)}
  <i
    style:background={colourOf(shape)}
    style:rotate="{turn}deg"
    style:transform="translateX({reach}rem)"
  ></i>
{/each}

<style>
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 0.1rem;
    opacity: 0;
    animation: burst 1.1s cubic-bezier(0.1, 0.7, 0.3, 1);
    pointer-events: none;
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: none;
    }

    70% {
      opacity: 1;
    }
  }
</style>
