<!-- @component The player's rating, their climb, and the opponent who makes an even match. -->
<script lang="ts">
  import Stat from '../../controls/Stat.svelte';
  import { backend } from '../../ipc';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { aboutSkill, rates } from '../../text/versus';
  import Chart from '../records/Chart.svelte';

  const words = text.versus.ladder;
  const read = stored(backend.ladder);
  const ladder = $derived(read.current);
</script>

{#if ladder}
  {const { opponent, attack_a_minute } = $derived(ladder.next)}
  <section class="card">
    <div class="row spread figures">
      <div class="rating">
        <Stat
          label={words.rating}
          value={ladder.is_settled
            ? ladder.rating
            : text.train.provisional({ rating: String(ladder.rating) })}
        />
      </div>
      <Stat label={words.best} value={ladder.best ?? '–'} />
      <Stat label={words.wins} value={ladder.wins} />
      <Stat label={words.losses} value={ladder.losses} />
    </div>
    {#if ladder.climb.length > 1}
      <Chart name={words.rating} values={ladder.climb} format={String} isJoined />
      {#if !ladder.is_settled}
        <p class="note">{words.unsure}</p>
      {/if}
    {:else}
      <p class="note">{words.noClimb}</p>
    {/if}
  </section>
  <section class="card">
    <h2 class="label">{words.next}</h2>
    <p>
      <strong>{words.ofSkill({ skill: opponent.skill / 10 })}</strong><br>
      {rates(opponent.speed / 100, attack_a_minute)}
    </p>
    <p class="note">{aboutSkill(opponent.skill)}</p>
  </section>
  <p class="note">{words.terms({ rounds: ladder.first_to })}</p>
{/if}

<style>
  .figures {
    align-items: start;
    font-size: 1.25rem;
  }

  .rating {
    font-size: 2.2rem;
  }
</style>
