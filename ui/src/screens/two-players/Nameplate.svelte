<!-- @component A person's name, over their handicap if they have one. -->
<script lang="ts">
  import type { Player, SeatId } from '../../bindings';
  import { text } from '../../text';
  import { share } from '../../text/format';
  import { playerName } from './players';

  const { seat, player }: { seat: SeatId; player: Player } = $props();
  const { attack_percent, garbage_rows } = $derived(player.handicap);
</script>

<div>
  <p class="name"><bdi>{playerName(seat, player)}</bdi></p>
  {#if attack_percent < 100}
    <p class="note">{text.twoPlayers.sends({ share: share(attack_percent, 100) })}</p>
  {/if}
  {#if garbage_rows > 0}
    <p class="note">{text.twoPlayers.startsWith({ rows: garbage_rows })}</p>
  {/if}
</div>

<style>
  div {
    min-width: 0;
    text-align: center;
  }

  .name {
    overflow: hidden;
    color: var(--text);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .note {
    font-weight: 400;
  }
</style>
