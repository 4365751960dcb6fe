<!-- @component The two people of the next match, and its terms. -->
<script lang="ts">
  import { padSeats, SEATS } from '../../input/pad-seats.svelte';
  import { text } from '../../text';
  import Terms from '../versus/Terms.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import { settingsOf } from './players';
  import SharedKeys from './SharedKeys.svelte';
  import Tally from './Tally.svelte';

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
