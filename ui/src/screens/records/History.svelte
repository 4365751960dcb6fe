<script lang="ts">
  import type { Category, Filter, Listed, Mode } from '../../bindings';
  import { hasTwoPlayers } from '../../category';
  import Choice from '../../controls/Choice.svelte';
  import { focusChosenControl } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import ImportDialog from '../imports/ImportDialog.svelte';
  import Browser from './Browser.svelte';
  import Chart from './Chart.svelte';
  import GameTable from './GameTable.svelte';
  import { type Measure, RATES, RESULTS } from './measures';

  const words = text.history;
  type Tab = Mode | 'imported' | null;
  const modes: Tab[] = [
    null,
    'imported',
    ...app.preferences.next_games
      .map((game) => game.category.mode)
      .filter((mode) => mode !== 'practice'),
  ];

  let tab: Tab = $state(null);
  let category: Category | null = $state.raw(null);
  /** For each page turned, the id that its games come before. */
  let turned: number[] = $state.raw([]);
  let measureIndex = $state(0);
  let exported: string | null = $state(null);
  let isImporting = $state(false);

  const mode = $derived(tab === 'imported' ? null : tab);
  const filter: Filter = $derived(category ? { category } : mode ? { mode } : 'all');
  const played = stored(async () => (mode ? backend.categories(mode) : []));
  const page = stored(async (): Promise<{ rows: Listed[]; older: number | null }> => {
    const before = turned.at(-1) ?? null;
    if (!mode) return backend.library(tab === null, before);
    const { games, older } = await backend.history(filter, before);
    return { rows: games.map((own) => ({ own })), older };
  });
  const rows = $derived(page.current?.rows ?? []);
  /** Those for the chart. Matches of two people are only charted in a list of their own. */
  const games = $derived(
    rows.flatMap((row) => ('own' in row && (category || !hasTwoPlayers(row.own)) ? [row.own] : [])),
  );

  /** Results are only compared between games of one setup. Every daily challenge has the same. */
  const measures: Measure[] = $derived.by(() => {
    const isOneSetup = category !== null || mode === 'daily' || played.current?.length === 1;
    return mode && isOneSetup ? [RESULTS[app.nextGame(mode).ranking ?? 'points'], ...RATES] : RATES;
  });
  const measure = $derived((measures[measureIndex] ?? measures[0]) as Measure);

  function show(nextTab: Tab, nextCategory: Category | null): void {
    [tab, category, turned] = [nextTab, nextCategory, []];
  }

  function turnTo(pages: number[]): void {
    turned = pages;
    focusChosenControl();
  }
</script>

<Browser
  page="history"
  {modes}
  mode={tab}
  categories={[null, ...(played.current ?? [])]}
  {category}
  onmode={(chosen) => show(chosen, null)}
  oncategory={(chosen) => show(tab, chosen)}
>
  {#if tab !== 'imported' && (games.length > 0 || rows.length === 0)}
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
      <Chart
        name={text.stats[measure.name]}
        values={games.flatMap((game) => measure.of(game) ?? []).reverse()}
        format={measure.format}
      />
    </div>
  {/if}
  <!-- Another list starts at its top, but a change in this one keeps the place. -->
  {#key JSON.stringify([tab, filter, turned])}
    <div class="card list">
      {#if rows.length > 0}
        <GameTable
          kind="history"
          entries={rows.map((row) => ('own' in row ? row.own : row.imported))}
        />
      {:else if page.current}
        <p class="note">{tab === 'imported' ? text.imports.empty : words.empty}</p>
      {/if}
    </div>
  {/key}

  {#snippet actions()}
    {#if exported}
      <p class="note exported" role="status">{text.savedAs({ file: exported })}</p>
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
      <button type="button" class="button small whole" onclick={() => backend.open('insights')}>
        {text.pages.insights}
      </button>
      <button type="button" class="button small whole" onclick={() => (isImporting = true)}>
        {text.imports.open}
      </button>
      <button
        type="button"
        class="button small whole"
        disabled={tab === 'imported'}
        onclick={async () =>
          (exported = await backend.exportHistory(filter, words.fileKind, words.fileName))}
      >
        {words.export}
      </button>
    </div>
  {/snippet}
</Browser>
{#if isImporting}
  <ImportDialog onclose={() => (isImporting = false)} />
{/if}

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
