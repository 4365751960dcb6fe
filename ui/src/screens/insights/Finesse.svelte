<!-- @component The pieces and the places that take the most keys too many. -->
<script lang="ts">
  import type { Figure, InsightsReport } from '../../bindings';
  import Strokes from '../../controls/Strokes.svelte';
  import { text } from '../../text';
  import { share } from '../../text/format';
  import ExampleButton from './ExampleButton.svelte';

  const { insights }: { insights: InsightsReport } = $props();

  const words = text.insights.finesse;

  function placeOf({ shape, cells }: Figure): string {
    const columns = cells.map(([x]) => x + 1);
    const [first, last] = [Math.min(...columns), Math.max(...columns)];
    if (first === last) return words.inColumn({ shape, column: first });
    return words.inColumns({ shape, first, last });
  }
  const COLUMNS = [...Array(10).keys()];
  const { pieces, places } = $derived(insights.finesse);
</script>

{#if pieces.length > 0}
  <div class="card">
    <p class="note">{words.pieces}</p>
    <ul class="pieces">
      {#each pieces as { shape, judged, faults } (shape)}
        <li title={words.ofPiece({ faults, judged })}>
          <span class="note">{share(faults, judged)}</span>
          <svg aria-hidden="true">
            <rect width="100%" height="100%" rx="2" />
            <rect
              class="marked"
              y="{100 - (100 * faults) / judged}%"
              width="100%"
              height="{(100 * faults) / judged}%"
              rx="2"
            />
          </svg>
          <strong>{shape}</strong>
        </li>
      {/each}
    </ul>
  </div>
  <div class="card">
    <p class="note">{places.length > 0 ? words.places : words.noPlaces}</p>
    {#each places as { piece, faults, extra_keys, shortest, example }, index (index)}
      {const name = $derived(placeOf(piece))}
      <div class="place">
        <svg viewBox="0 0 10 4" aria-hidden="true">
          {#each COLUMNS as x (x)}
            <rect x={x + 0.05} width="0.9" height="4" rx="0.1" />
          {/each}
          {#each piece.cells as [x, y], cell (cell)}
            <rect class="marked" x={x + 0.05} y={3.05 - y} width="0.9" height="0.9" rx="0.1" />
          {/each}
        </svg>
        <div>
          <p><strong>{name}</strong></p>
          <p class="note">{words.ofPlace({ keys: extra_keys, faults })}</p>
          <p class="note">{words.shortest} <Strokes strokes={shortest} /></p>
        </div>
        <ExampleButton {example} name={text.insights.latest} subject={name} />
      </div>
    {/each}
  </div>
{:else}
  <div class="card list"><p class="note">{words.none}</p></div>
{/if}

<style>
  .pieces {
    display: flex;
    justify-content: space-around;
    list-style: none;
  }

  li {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
  }

  svg {
    width: 100%;
    fill: var(--raised);
  }

  li svg {
    width: 1.6rem;
    height: 4rem;
  }

  .marked {
    fill: var(--accent);
  }

  strong {
    font-weight: 600;
  }

  .place {
    display: grid;
    grid-template-columns: min(9rem, 25%) minmax(0, 1fr) auto;
    align-items: center;
    gap: 1.2rem;
    padding-block: 0.2rem;
  }
</style>
