<script lang="ts">
  import type { Category, Filter, Mode } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import { focusChosenControl } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import Browser from './Browser.svelte';
  import Chart from './Chart.svelte';
  import GameTable from './GameTable.svelte';
  import { type Measure, RATES, RESULTS } from './measures';

  const words = text.history;
  const modes = [
    null,
    ...app.preferences.next_games
      .map((game) => game.category.mode)
      .filter((mode) => mode !== 'practice'),
  ];

  let mode: Mode | null = $state(null);
  let category: Category | null = $state.raw(null);
  /** For each page turned, the id that its games come before. */
  let turned: number[] = $state.raw([]);
  let measureIndex = $state(0);
  let exported: string | null = $state(null);

  const filter: Filter = $derived(category ? { category } : mode ? { mode } : 'all');
  const played = stored(async () => (mode ? backend.categories(mode) : []));
  const page = stored(() => backend.history(filter, turned.at(-1) ?? null));
  const games = $derived(page.current?.games ?? []);

  /** Results are only compared between games of one setup. Every daily challenge has the same. */
  const measures: Measure[] = $derived.by(() => {
    const isOneSetup = category !== null || mode === 'daily' || played.current?.length === 1;
    return mode && isOneSetup ? [RESULTS[app.nextGame(mode).ranking ?? 'points'], ...RATES] : RATES;
  });
  const measure = $derived((measures[measureIndex] ?? measures[0]) as Measure);

  function show(nextMode: Mode | null, nextCategory: Category | null): void {
    [mode, category, turned] = [nextMode, nextCategory, []];
  }

  function turnTo(pages: number[]): void {
    turned = pages;
    focusChosenControl();
  }
</script>

<Browser
  page="history"
  {modes}
  {mode}
  categories={[null, ...(played.current ?? [])]}
  {category}
  onmode={(chosen) => show(chosen, null)}
  oncategory={(chosen) => show(mode, chosen)}
>
  <div class="card">
    <div class="row spread">
      <Choice
        tabs
        label={words.chart}
        values={measures}
        names={measures.map(({ name }) => text.stats[name])}
        value={measure}
        onchange={(chosen) => (measureIndex = measures.indexOf(chosen))}
      />
      <span class="note trend">{words.trend}</span>
    </div>
    <Chart {games} {measure} />
  </div>
  <!-- Another list starts at its top, but a change in this one keeps the place. -->
  {#key JSON.stringify([filter, turned])}
    <div class="card list">
      {#if games.length > 0}
        <GameTable kind="history" entries={games} />
      {:else if page.current}
        <p class="note">{words.empty}</p>
      {/if}
    </div>
  {/key}

  {#snippet actions()}
    {#if exported}
      <p class="note exported" role="status">{text.savedAs(exported)}</p>
    {/if}
    <div class="actions">
      {#if turned.length > 0 || page.current?.older}
        <button
          type="button"
          class="button small"
          disabled={turned.length === 0}
          onclick={() => turnTo(turned.slice(0, -1))}
        >
          {words.newer}
        </button>
        <button
          type="button"
          class="button small"
          disabled={!page.current?.older}
          onclick={() => turnTo([...turned, page.current?.older ?? 0])}
        >
          {words.older}
        </button>
      {/if}
      <button
        type="button"
        class="button small whole"
        onclick={() => backend.openReplay(text.replay.fileKind)}
      >
        {words.open}
      </button>
      <button
        type="button"
        class="button small whole"
        onclick={async () =>
          (exported = await backend.exportHistory(filter, words.fileKind, words.fileName))}
      >
        {words.export}
      </button>
    </div>
  {/snippet}
</Browser>

<style>
  .trend::before {
    display: inline-block;
    width: 1rem;
    height: 2px;
    margin: 0 0.4rem 0.25rem 0;
    background: var(--accent);
    content: "";
  }

  .exported {
    overflow-wrap: anywhere;
  }

  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  @media (orientation: landscape) {
    .whole {
      grid-column: 1 / -1;
    }
  }
</style>
