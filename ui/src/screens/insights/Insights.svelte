<!-- @component What the player's last games add up to. -->
<script lang="ts">
  import type { InsightsFilter } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Panes from '../../controls/Panes.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { reviewed } from '../../stored.svelte';
  import { text } from '../../text';
  import Filters from './Filters.svelte';
  import Finesse from './Finesse.svelte';
  import Habits from './Habits.svelte';
  import Losses from './Losses.svelte';
  import Openers from './Openers.svelte';
  import Progress from './Progress.svelte';
  import Sparring from './Sparring.svelte';

  const words = text.insights;
  const PARTS = {
    habits: Habits,
    progress: Progress,
    openers: Openers,
    losses: Losses,
    finesse: Finesse,
  };
  /** Sparring is about other people's games, so it takes neither the report nor its filters. */
  const names = [...(Object.keys(PARTS) as (keyof typeof PARTS)[]), 'sparring' as const];

  let part: (typeof names)[number] = $state('habits');
  let filter: InsightsFilter = $state.raw({ mode: null, source: null, last: 100 });

  const isOnTop = $derived(app.snapshot.screens.at(-1)?.kind === 'insights');
  const read = reviewed(
    () => backend.insights(filter),
    () => isOnTop,
  );
  const report = $derived(read.current);

  /** Keys scroll only by the focus, so they could not get back to what is over the first button. */
  function rewind({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: Element }): void {
    if (relatedTarget instanceof Node && !currentTarget.contains(relatedTarget))
      currentTarget.scrollTop = 0;
  }
</script>

<Panes page="insights">
  {#snippet tabs()}
    <Choice
      tabs
      focused
      label={words.parts}
      values={names}
      names={names.map((name) =>
        name === 'sparring' ? text.versus.sparring.title : words.tabs[name],
      )}
      value={part}
      onchange={(chosen) => (part = chosen)}
    />
  {/snippet}
  {#snippet side()}
    {#if part === 'sparring'}
      <p class="note">{text.versus.sparring.about}</p>
    {:else if report}
      <Filters {report} {filter} onchange={(chosen) => (filter = chosen)} />
    {/if}
  {/snippet}
  {#if report && part !== 'sparring'}
    <p class="note row spread">
      <span>{words.basis({ games: report.games, pieces: report.pieces })}</span>
      {#if report.waiting.length > 0}
        <span class="waiting">{words.waiting({ games: report.waiting.length })}</span>
      {/if}
    </p>
  {/if}
  {#if part === 'sparring'}
    <div class="part" onfocusout={rewind}><Sparring /></div>
  {:else if report && report.games > 0}
    {const Part = $derived(PARTS[part])}
    {#key part}
      <div class="part" onfocusout={rewind}>
        {#if !report.is_enough}
          <p class="card few">{words.tooFew}</p>
        {/if}
        <Part insights={report} />
      </div>
    {/key}
  {:else if report !== undefined}
    <div class="card list">
      <p class="note">
        {#if report === null}
          {words.unreadable}
        {:else if report.waiting.length > 0}
          {words.firstReview}
        {:else if report.modes.length > 0}
          {words.noneChosen}
        {:else}
          {report.other_games > 0 ? words.onlyOthers : words.empty}
        {/if}
      </p>
    </div>
  {/if}
</Panes>

<style>
  /* The padding shows the whole card of a button that takes the focus. */
  .part {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    overflow-y: auto;
    scroll-padding-block: 6rem 1rem;
  }

  .few {
    padding-block: 0.55rem;
    box-shadow: inset 0.2rem 0 var(--accent);
    font-size: 0.9rem;
  }

  .list p {
    max-width: 28rem;
    text-align: center;
  }
</style>
