<!-- @component A small picture of a stack ten wide, as wide as its parent. -->
<script lang="ts">
  import { type Letter, WELLS } from '../../board/colours';
  import { colourOf } from '../../board/tiles.svelte';
  import { app } from '../../state.svelte';

  const { rows, label }: { rows: string[]; label: string } = $props();
  const { patterns, theme } = $derived(app.settings.look);
</script>

<svg viewBox="-0.2 -0.2 10.4 {rows.length + 0.4}" role="img" aria-label={label}>
  <rect x="-0.2" y="-0.2" width="100%" height="100%" rx="0.3" fill={WELLS[theme].well} />
  {#each rows as row, y (y)}
    {#each row as letter, x (x)}
      {#if letter !== '.'}
        <rect
          x={x + 0.04}
          y={y + 0.04}
          width="0.92"
          height="0.92"
          rx="0.12"
          fill={colourOf(letter as Letter)}
        />
        {#if patterns && letter !== 'G'}
          <text x={x + 0.5} y={y + 0.74}>{letter}</text>
        {/if}
      {/if}
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  text {
    font-size: 0.65px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
