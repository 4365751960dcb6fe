<!-- @component Under each board, what its player plays with. -->
<script lang="ts">
  import KeyNote from '../../controls/KeyNote.svelte';
  import { padSeats, SEATS } from '../../input/pad-seats.svelte';
  import { text } from '../../text';
  import { settingsOf } from './players';

  const LESSONS = [
    ['move', ['left', 'right']],
    ['turn', ['ccw', 'cw']],
    ['soft', ['soft']],
    ['hard', ['hard']],
    ['hold', ['hold']],
  ] as const;
</script>

<div>
  {#each SEATS as seat (seat)}
    <p class="row note">
      {#if padSeats.hasPad(seat)}
        {text.twoPlayers.onPad}
      {:else}
        {#each LESSONS as [lesson, actions] (lesson)}
          {const codes = $derived(
            actions.flatMap((action) => settingsOf(seat).keys[action].slice(0, 1)),
          )}
          {#if codes.length > 0}
            <KeyNote {codes} does={text.lessons[lesson]} />
          {/if}
        {/each}
      {/if}
    </p>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
  }

  p {
    width: min(50%, 38rem);
    justify-content: center;
    row-gap: 0.1rem;
    min-height: 1.8rem;
    padding: 0.15rem 1rem;
  }
</style>
