<!-- @component The robot's ten levels, each with its attack and the player's wins. -->
<script lang="ts">
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { aboutSkill, attackRate, rates } from '../../text/versus';
  import Terms from './Terms.svelte';

  const words = text.versus;
  const { settings, levels } = $derived(app.preferences);
  const chosen = $derived(levels[settings.versus_level - 1]);
  const records = stored(backend.wins);
  const recordAt = (level: number) => records.current?.find((record) => record.level === level);
</script>

<section class="card">
  <fieldset aria-label={words.level}>
    {#each levels as { attack_a_minute }, index (index)}
      {const level = $derived(index + 1)}
      <button
        type="button"
        class="button"
        aria-pressed={level === settings.versus_level}
        onclick={() => app.change({ versus_level: level })}
      >
        {words.levelName({ level })}
        <small>{words.shortAttack({ attack: attackRate(attack_a_minute) })}</small>
        <small>{words.record({ wins: recordAt(level)?.wins ?? 0 })}</small>
      </button>
    {/each}
  </fieldset>
  {#if chosen}
    <p class="note">
      {aboutSkill(chosen.opponent.skill)}<br>
      {rates(chosen.opponent.speed / 100, chosen.attack_a_minute)}
    </p>
  {/if}
  <Terms />
</section>
<p class="note">
  {(settings.versus_attack ?? 'modern') === 'modern' ? words.rules : text.attackRules.notForWins}
</p>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.45rem;
  }

  fieldset button {
    display: grid;
    padding: 0.4rem 0;
    white-space: normal;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
