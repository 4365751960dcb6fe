<!-- @component The people in the imported matches, each with a robot that plays like them. -->
<script lang="ts">
  import { backend } from '../../ipc';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { attackRate, rates } from '../../text/versus';
  import { shownName } from '../imports/names';

  const words = text.versus.sparring;
  const partners = stored(backend.sparringPartners);
</script>

{#if partners.current?.length}
  <div class="card">
    {#each partners.current as {
      player,
      rounds,
      pieces_per_second,
      attack_a_minute,
      robot,
    } (player)}
      <div class="partner">
        <div>
          <p>
            <strong><bdi>{shownName(player)}</bdi></strong>
            <span class="note">{words.rounds({ rounds })}</span>
          </p>
          <p>{rates(pieces_per_second, attack_a_minute)}</p>
          <p class="note">
            {words.standIn({
              skill: robot.opponent.skill / 10,
              attack: attackRate(robot.attack_a_minute),
            })}
          </p>
        </div>
        <button
          type="button"
          class="button small"
          aria-label={words.playLike({ player: shownName(player) })}
          onclick={() => backend.spar(robot.opponent)}
        >
          {words.play}
        </button>
      </div>
    {/each}
  </div>
{:else if partners.current}
  <div class="card list"><p class="note">{words.none}</p></div>
{/if}

<style>
  .partner {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 1.2rem;
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: 0.4rem;
    font-weight: 600;
  }
</style>
