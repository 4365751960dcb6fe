<script lang="ts">
  import type { Category, Entry, Table } from '../bindings';
  import { nextCategory, sameCategory, tableOf } from '../category';
  import Confirm from '../controls/Confirm.svelte';
  import PageHeader from '../controls/PageHeader.svelte';
  import ScoreTable from '../controls/ScoreTable.svelte';
  import { focusIf } from '../input/navigation';
  import { backend } from '../ipc';
  import { app } from '../state.svelte';
  import { text } from '../text';

  /** The table of the game just played, or else of the next marathon. It is listed even if empty. */
  const home: Category =
    app.game && app.snapshot.result?.standing?.place
      ? app.game.category
      : nextCategory(app.preferences.categories, 'marathon');

  let tables: Table[] | undefined = $state.raw();
  let shown: Category = $state.raw(home);
  let doomed: Entry | undefined = $state.raw();
  let list: HTMLElement;

  const others = $derived(
    (tables ?? []).map((table) => table.category).filter((other) => !sameCategory(other, home)),
  );
  const entries = $derived(tableOf(tables ?? [], shown)?.entries ?? []);

  async function load(): Promise<void> {
    tables = await backend.scoreTables();
    if (!tableOf(tables, shown)) shown = home;
  }
  void load();

  async function answer(confirmed: boolean): Promise<void> {
    const entry = doomed;
    doomed = undefined;
    if (!entry || !confirmed) return;
    await backend.deleteScore(entry.id);
    await load();
    list.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  }
</script>

<main>
  <div class="header"><PageHeader page="scores" /></div>
  <nav bind:this={list} aria-label={text.scores.tables} data-pane>
    {#each [home, ...others] as category (JSON.stringify(category))}
      <button
        type="button"
        aria-current={sameCategory(category, shown)}
        tabindex={sameCategory(category, shown) ? 0 : -1}
        onfocus={() => (shown = category)}
        onclick={() => (shown = category)}
        {@attach focusIf(category === home)}
      >
        <strong>{text.modeAndGoal(category)}</strong>
        <span class="note">{text.setup(category)}</span>
      </button>
    {/each}
  </nav>
  <section class="card" data-pane>
    {#if entries.length > 0}
      <ScoreTable {entries} ondelete={(entry) => (doomed = entry)} />
    {:else if tables}
      <p class="note">{text.scores.empty}</p>
    {/if}
  </section>
</main>

{#if doomed}
  <Confirm
    question={text.scores.confirm}
    detail={text.scores.confirmDetail(doomed.name || text.noName, doomed.score)}
    action={text.scores.remove}
    onanswer={answer}
  />
{/if}

<style>
  main {
    --row-padding: 0.6rem;
    display: grid;
    grid-template: auto minmax(0, 30.5rem) / 15rem minmax(0, 41rem);
    place-content: center;
    gap: 1rem;
    height: 100vh;
    padding: 1.5rem;
  }

  .header {
    grid-column: 1 / -1;
  }

  nav {
    overflow-y: auto;
  }

  button {
    display: grid;
    width: 100%;
    padding: 0.6rem 1rem;
    border-radius: 0.6rem;
    outline-offset: -2px;
    text-align: left;
  }

  [aria-current="true"] {
    background: var(--raised);
    box-shadow: inset 0.2rem 0 var(--accent);
  }

  strong {
    font-weight: 600;
  }

  section {
    align-items: start;
    padding: 0.6rem;
    overflow-y: auto;
  }

  p {
    place-self: center;
  }

  @media (orientation: portrait) {
    main {
      grid-template: auto minmax(0, max-content) minmax(0, 30.5rem) / minmax(0, 41rem);
    }

    nav {
      max-height: 15rem;
    }
  }
</style>
