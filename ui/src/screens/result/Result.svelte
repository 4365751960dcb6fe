<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cause, Standing, View } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import { colourLevel } from '../../classic';
  import Glossary from '../../controls/Glossary.svelte';
  import KeyHint from '../../controls/KeyHint.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import Split from '../../controls/Split.svelte';
  import Stat from '../../controls/Stat.svelte';
  import { focusIf } from '../../input/navigation';
  import { takeShortcuts } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { shows } from '../../motion';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { modeAndGoal, ranked, setupOf } from '../../text/category';
  import { lead, rounds } from '../../text/format';
  import GameTable from '../records/GameTable.svelte';
  import Celebration from './Celebration.svelte';
  import { clears, figures, isNewBest, reason, standingIn, verdict } from './figures';
  import NameRow from './NameRow.svelte';

  const { game, cause, whenStored }: { game: View; cause: Cause; whenStored: Standing | null } =
    $props();
  const { category } = $derived(game);
  const { ranking } = $derived(app.nextGame(category.mode));

  const { stakes } = $derived(app.snapshot);

  const SHOWN_PLACES = 3;
  const words = text.result;
  /** False on coming back from its replay or review. */
  const hasJustEnded = app.scope === 'deaf';
  const table = stored(() => backend.scoreTable(untrack(() => category)));
  const isStillStored = stored(async () => {
    const id = whenStored?.id;
    return id === undefined || (await backend.history('all', id + 1)).games[0]?.id === id;
  });
  const isDeleted = $derived(isStillStored.current === false);
  const standing = $derived.by(() => {
    if (!whenStored || isDeleted) return null;
    return table.current ? standingIn(table.current, whenStored) : whenStored;
  });

  takeShortcuts({ KeyV: backend.review });
</script>

<Split caption={setupOf(game)}>
  <header>
    <p class="label">{modeAndGoal(category)}</p>
    <h1>{words.titles[cause]}</h1>
    <p class="note">
      {reason(game, cause)}
    </p>
  </header>
  <div>
    <p class="row headline">
      <strong
        >{game.rival
          ? rounds(game.rounds.won, game.rounds.lost)
          : ranked({ score: game.tally.score, ms: game.ms }, ranking)}</strong
      >
      {#if isNewBest(game, standing, ranking)}
        <span class="badge"
          >{words.newBest}{#if hasJustEnded && shows('celebration')}
            <Celebration />
          {/if}</span
        >
      {/if}
    </p>
    {#if stakes}
      <p>
        {text.versus.ladder.result({ rating: String(stakes.after) })}
        <b class={{ gained: stakes.after > stakes.before }}>{lead(stakes.after - stakes.before)}</b>
      </p>
    {/if}
    {#if !(stakes && standing)}
      <p>{isDeleted ? words.deleted : verdict(game, standing, ranking)}</p>
    {/if}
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
      <NameRow gameId={standing.id} />
      {#if table.current?.length}
        <GameTable kind="brief" entries={table.current.slice(0, SHOWN_PLACES)} />
      {/if}
    </div>
  {/if}
  <div class="row actions" inert={app.scope === 'deaf'}>
    <button
      type="button"
      class="button primary"
      onclick={backend.playAgain}
      {@attach focusIf(app.scope === 'result')}
    >
      {game.piloted ? words.watchAgain : stakes ? text.versus.ladder.again : words.again}
    </button>
    {#if game.piloted}
      <button type="button" class="button" onclick={backend.playItYourself}>{words.playIt}</button>
    {/if}
    <button
      type="button"
      class="button"
      disabled={game.tally.pieces === 0}
      onclick={backend.review}
    >
      {text.review.title}
    </button>
    {#if standing}
      <button
        type="button"
        class="button"
        onclick={() => backend.watchGame(standing.id, app.snapshot.visit)}
      >
        {words.watch}
      </button>
    {/if}
    {#if ranking && !game.stats.opponent}
      <button type="button" class="button" onclick={() => backend.open('scores')}>
        {text.pages.scores}
      </button>
    {/if}
    <button type="button" class="button" onclick={backend.leaveGame}>{words.menu}</button>
  </div>
  <p class="row note">
    {#if app.scope === 'name'}
      <KeyNote codes={['Enter']} does={text.hints.done} />
    {:else}
      <KeyHint
        actions={['restart']}
        does={game.piloted ? text.hints.watchAgain : text.hints.again}
      />
      <KeyNote codes={['KeyV']} does={text.hints.review} />
      <KeyNote codes={['Escape']} does={text.hints.menu} />
    {/if}
  </p>

  {#snippet board(room)}
    <Board size={category} field={game.field} level={colourLevel(game, app.settings)} {room} />
    {#if cause === 'won' && hasJustEnded && shows('celebration')}
      <Celebration size={2 + Math.floor((category.goal ?? 1) / 2)} />
    {/if}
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

  .gained {
    color: var(--good);
  }
</style>
