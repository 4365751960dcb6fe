<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Cause, Standing, View } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Glossary from '../../controls/Glossary.svelte';
  import KeyHint from '../../controls/KeyHint.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import NameField from '../../controls/NameField.svelte';
  import Split from '../../controls/Split.svelte';
  import Stat from '../../controls/Stat.svelte';
  import { isTyping } from '../../input/browser-habits';
  import { focusIf } from '../../input/navigation';
  import { actionOf } from '../../input/play-keys';
  import { backend } from '../../ipc';
  import { shows } from '../../motion';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import GameTable from '../records/GameTable.svelte';
  import Celebration from './Celebration.svelte';
  import { clears, figures, reason, verdict } from './figures';

  const { game, cause, standing }: { game: View; cause: Cause; standing: Standing | null } =
    $props();
  const { category } = $derived(game);
  const { ranking } = $derived(app.nextGame(category.mode));

  /** Keys that were meant for the game must not close its result. */
  const DEAF_MS = 500;
  const SHOWN_PLACES = 3;
  const words = text.result;

  let listening = $state(app.cameFrom !== null);
  let typing = $state(false);
  let againButton: HTMLButtonElement;
  const isNameless = app.settings.name === '' && app.cameFrom === null;
  const asksName = $derived(isNameless && standing?.place === 1 && game.stats.keys > 0);
  const table = stored(() => backend.scoreTable(untrack(() => category)));

  onMount(() => {
    const timer = setTimeout(() => (listening = true), DEAF_MS);
    return () => clearTimeout(timer);
  });

  function onkeydowncapture(event: KeyboardEvent): void {
    const action = isTyping() ? undefined : actionOf(event, app.settings.keys);
    const restarts = action === 'restart';
    const leaves = event.code === 'Escape';
    const reviews =
      event.code === 'KeyV' && !event.ctrlKey && !event.metaKey && !isTyping() && !restarts;
    // However late it comes, a hard drop on Space must not press "Play again".
    const isLateDrop = action === 'hard' && event.code === 'Space';
    if (listening && !restarts && !leaves && !reviews && !isLateDrop) return;
    if (!event.metaKey && !event.altKey) event.preventDefault();
    event.stopPropagation();
    if (!listening || event.repeat) return;
    if (restarts) void backend.playAgain();
    else if (reviews) void backend.review();
    else if (leaves) void backend.leaveGame();
  }
</script>

<svelte:window {onkeydowncapture} onfocusin={() => (typing = isTyping())} />

<Split caption={text.setup(category)}>
  <header>
    <p class="label">{text.modeAndGoal(category)}</p>
    <h1>{words.titles[cause]}</h1>
    <p class="note">
      {reason(game, cause)}
    </p>
  </header>
  <div>
    <p class="row headline">
      <strong
        >{game.rival
          ? text.versus.score(game.rounds)
          : text.ranked({ score: game.tally.score, ms: game.ms }, ranking)}</strong
      >
      {#if standing?.place === 1}
        <span class="badge"
          >{words.newBest}{#if app.cameFrom === null && shows('celebration')}
            <Celebration />
          {/if}</span
        >
      {/if}
    </p>
    <p>{verdict(game, standing, ranking)}</p>
  </div>
  <div class="card">
    <div class="figures">
      {#each figures(game, ranking) as figure (figure.label)}
        <Stat {...figure} />
      {/each}
    </div>
    <p class="row note clears">
      {#each clears(game) as [kind, times] (kind)}
        <span>{kind} <b>{times}</b></span>
      {/each}
    </p>
    <Glossary
      of={clears(game)
        .map(([kind]) => kind)
        .reverse()}
    />
  </div>
  {#if standing}
    <div class="card">
      <NameField
        focused={listening && asksName}
        onchange={(name) => backend.renameScore(standing.id, name)}
        onenter={() => againButton.focus()}
      />
      {#if table.current?.length}
        <GameTable kind="brief" entries={table.current.slice(0, SHOWN_PLACES)} />
      {/if}
    </div>
  {/if}
  <div class="row actions" inert={!listening}>
    <button
      bind:this={againButton}
      type="button"
      class="button primary"
      onclick={backend.playAgain}
      {@attach focusIf(listening && !asksName)}
    >
      {words.again}
    </button>
    <button
      type="button"
      class="button"
      disabled={game.tally.pieces === 0}
      onclick={backend.review}
    >
      {text.review.title}
    </button>
    {#if standing}
      <button type="button" class="button" onclick={() => backend.watchGame(standing.id)}>
        {words.watch}
      </button>
    {/if}
    {#if ranking}
      <button type="button" class="button" onclick={() => (app.page = 'scores')}>
        {text.pages.scores}
      </button>
    {/if}
    <button type="button" class="button" onclick={backend.leaveGame}>{words.menu}</button>
  </div>
  <p class="row note">
    {#if typing}
      <KeyNote codes={['Enter']} does={text.hints.done} />
    {:else}
      <KeyHint actions={['restart']} does={text.hints.again} />
      <KeyNote codes={['KeyV']} does={text.hints.review} />
    {/if}
    <KeyNote codes={['Escape']} does={text.hints.menu} />
  </p>

  {#snippet board(room)}
    <Board size={category} field={game.field} {room} />
  {/snippet}
</Split>

<style>
  .badge {
    position: relative;
  }

  .headline {
    gap: 1rem;
  }

  strong {
    font-size: 3.2rem;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }

  .figures {
    font-size: 1.25rem;
    display: grid;
    grid-template-columns: repeat(3, auto);
    align-items: end;
    gap: 0.5rem 0.8rem;
  }

  .actions button {
    padding-inline: 0.7rem;
  }

  .clears {
    gap: 0 0.9rem;
  }

  b {
    color: var(--text);
  }
</style>
