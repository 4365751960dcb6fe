<!-- @component Accuracy and speed over the games. -->
<script lang="ts">
  import type { InsightsReport } from '../../bindings';
  import Stat from '../../controls/Stat.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import Chart from '../records/Chart.svelte';

  const { insights }: { insights: InsightsReport } = $props();

  const words = text.insights.progress;
  const MEASURES = [
    { key: 'accuracy', name: text.insights.accuracy, decimals: 1, unit: '%' },
    { key: 'pieces_per_second', name: words.speed, decimals: 2, unit: '' },
  ] as const;
  const first = $derived(insights.over_time[0]);
  const last = $derived(insights.over_time.at(-1));
</script>

{#each MEASURES as { key, name, decimals, unit } (key)}
  {const format = (value: number): string => `${Number(value.toFixed(decimals))}${unit}`}
  <div class="card">
    <div class="mean"><Stat label={name} value={format(insights[key] ?? 0)} /></div>
    <Chart {name} values={insights.over_time.map((point) => point[key])} {format} />
  </div>
{/each}
{#if first && last}
  <div class="row spread">
    <p class="note">{words.span(first.played_at, last.played_at, last.games)}</p>
    <button
      type="button"
      class="button small"
      onclick={() => backend.reviewGame(last.game, null, app.snapshot.visit)}
    >
      {words.latest}
    </button>
  </div>
{/if}

<style>
  /* Room for the focus ring. */
  .row {
    padding: 4px;
  }

  .mean {
    font-size: 1.6rem;
  }
</style>
