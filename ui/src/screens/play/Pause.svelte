<script lang="ts">
  import type { SeatId, View } from '../../bindings';
  import { isAgainstOutsideBot } from '../../category';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { padSeats, SEATS } from '../../input/pad-seats.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { modeAndGoal, setupOf } from '../../text/category';
  import { wayBack } from '../practice/way-back';
  import { courseTitle } from '../train/labels';
  import ControlsDialog from '../two-players/ControlsDialog.svelte';
  import { playerName } from '../two-players/players';

  const { game }: { game: View } = $props();
  const { category } = $derived(game);
  const train = $derived(game.practice?.train);
  const { players } = $derived(app.snapshot);

  /** The seat whose controls are being changed. */
  let changing: SeatId | undefined = $state();
</script>

<div class="veil" role="dialog" aria-modal="true" aria-label={text.pause.title}>
  <div class="card">
    <header>
      <h1>{text.pause.title}</h1>
      <p class="note">
        {#if train}
          <bdi>{courseTitle(train)}</bdi>
        {:else}
          {modeAndGoal(category)}<br>{setupOf(game)}
        {/if}
      </p>
      {#if players && padSeats.vacated !== undefined}
        <p class="note" role="status">{text.twoPlayers.joinAbout}</p>
      {:else if players && padSeats.hasPad(0) !== padSeats.hasPad(1)}
        {const seat = $derived(padSeats.hasPad(0) ? 0 : 1)}
        <p class="note" role="status">
          {text.twoPlayers.onPad} · <bdi>{playerName(seat, players[seat])}</bdi>
        </p>
      {/if}
    </header>
    <nav>
      <MenuItem focused label={text.pause.resume} onclick={() => backend.pause(false)} />
      {#if !train}
        <MenuItem
          minor
          label={text.pause.restart.action}
          onclick={() => backend.propose('restart')}
        />
      {/if}
      {#if players}
        {#each SEATS as seat (seat)}
          <MenuItem
            minor
            label={text.twoPlayers.controlsOf({ name: playerName(seat, players[seat]) })}
            onclick={() => (changing = seat)}
          />
        {/each}
        {#if padSeats.hasAnyPad}
          <MenuItem minor label={text.twoPlayers.swapPads} onclick={() => padSeats.swap()} />
        {/if}
      {/if}
      <MenuItem minor label={text.pages.settings} onclick={() => backend.open('settings')} />
      {#if !players}
        <MenuItem minor label={text.pages.help} onclick={() => backend.open('help')} />
      {/if}
      {#if category.mode === 'practice'}
        <MenuItem minor label={wayBack()} onclick={backend.leaveGame} />
      {:else}
        <MenuItem minor label={text.pause.end.action} onclick={() => backend.propose('end')} />
      {/if}
      {#if category.mode !== 'practice' && !isAgainstOutsideBot(category) && !app.snapshot.stakes}
        <MenuItem minor label={text.pause.leave} onclick={backend.leaveGame} />
      {/if}
    </nav>
  </div>
</div>
{#if players && changing !== undefined}
  <ControlsDialog
    seat={changing}
    name={playerName(changing, players[changing])}
    onclose={() => (changing = undefined)}
  />
{/if}

<style>
  .veil {
    z-index: 1;
    display: grid;
    place-content: safe center;
    overflow-y: auto;
    background: var(--veil);
  }

  .card {
    width: 17rem;
    padding: 0.7rem;
    border: 1px solid var(--line);
  }

  nav {
    min-width: 0;
  }

  /* A label may have a player's name in it. */
  nav :global(span) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  header {
    padding: 0.5rem 1.1rem;
  }
</style>
