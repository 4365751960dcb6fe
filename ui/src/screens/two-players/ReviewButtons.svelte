<!-- @component A button for the review of each board. -->
<script lang="ts">
  import type { Player } from '../../bindings';
  import { SEATS } from '../../input/pad-seats.svelte';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import { playerName } from './players';

  interface Props {
    players: [Player, Player];
    /** By seat, where it is known. A board with none has no review. */
    pieces?: number[];
    small?: boolean;
  }
  const { players, pieces, small = false }: Props = $props();
</script>

{#each SEATS as seat (seat)}
  <button
    type="button"
    class={['button', { small }]}
    disabled={pieces?.[seat] === 0}
    onclick={() => backend.reviewSeat(seat)}
  >
    {text.twoPlayers.reviewOf({ name: playerName(seat, players[seat]) })}
  </button>
{/each}

<style>
  button {
    max-width: 14rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
