<!-- @component The two people of the next match, and its terms. -->
<script lang="ts">
  import { padSeats, SEATS } from '../../input/pad-seats.svelte';
  import { text } from '../../text';
  import PlayerCard from '../two-players/PlayerCard.svelte';
  import { settingsOf } from '../two-players/players';
  import SharedKeys from '../two-players/SharedKeys.svelte';
  import Tally from '../two-players/Tally.svelte';
  import Terms from './Terms.svelte';

  $effect(() => {
    padSeats.isInviting = true;
    return () => {
      padSeats.isInviting = false;
    };
  });
</script>

{#each SEATS as seat (seat)}
  <PlayerCard {seat} />
{/each}
<SharedKeys />
<p class="note">{text.twoPlayers.handicapAbout}</p>
<section class="card"><Terms /></section>
<Tally players={[settingsOf(0), settingsOf(1)]} />
