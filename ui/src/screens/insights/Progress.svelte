<!-- @component Accuracy and speed over the games. -->
<script lang="ts">
  import type { InsightsReport } from '../../bindings';
  import Stat from '../../controls/Stat.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { date, decimal, share } from '../../text/format';
  import Chart from '../records/Chart.svelte';

  const { insights }: { insights: InsightsReport } = $props();

  const words = text.insights.progress;
  const measures = $derived([
    {
      key: 'accuracy',
      name: text.insights.accuracy,
      format: (value: number) => share(value, 100, 1),
    },
    {
      key: 'pieces_per_second',
      name: text.stats.pace,
      format: (value: number) => decimal(value, 2),
    },
  ] as const);
  const first = $derived(insights.over_time[0]);
  const last = $derived(insights.over_time.at(-1));
</script>

{#each measures as { key, name, format } (key)}
  <div class="card">
    <div class="mean"><Stat label={name} value={format(insights[key] ?? 0)} /></div>
    <Chart {name} values={insights.over_time.map((point) => point[key])} {format} />
  </div>
{/each}
{#if first && last}
  {const [from, to] = $derived([date(first.played_at), date(last.played_at)])}
  <div class="row spread">
    <p class="note">
      {words.span({ dates: from === to ? to : words.dates({ from, to }), games: last.games })}
    </p>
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
