<!-- @component Choosing an opponent. -->
<script lang="ts">
  import AttackChoice from '../controls/AttackChoice.svelte';
  import Choice from '../controls/Choice.svelte';
  import PageHeader from '../controls/PageHeader.svelte';
  import { focusIf } from '../input/navigation';
  import { backend } from '../ipc';
  import { app } from '../state.svelte';
  import { stored } from '../stored.svelte';
  import { text } from '../text';
  import WithDemo from './menu/WithDemo.svelte';

  const words = text.versus;
  const { settings, limits } = $derived(app.preferences);
  const records = stored(backend.wins);
  const levels = $derived(Array.from({ length: limits.versus_level[1] }, (_, index) => index + 1));
  const recordAt = (level: number) => records.current?.find((record) => record.level === level);
</script>

<WithDemo>
  <PageHeader page="versus" />
  <section class="card">
    <fieldset aria-label={words.level}>
      {#each levels as level (level)}
        <button
          type="button"
          class="button"
          aria-pressed={level === settings.versus_level}
          onclick={() => app.change({ versus_level: level })}
        >
          {words.levelName(level)}
          <small>{words.record(recordAt(level))}</small>
        </button>
      {/each}
    </fieldset>
    <p class="note about">{words.levels[settings.versus_level - 1]}</p>
    <Choice
      label={words.rounds}
      values={limits.versus_rounds}
      names={limits.versus_rounds.map(String)}
      value={settings.versus_rounds}
      onchange={(versus_rounds) => app.change({ versus_rounds })}
    />
    <AttackChoice
      value={settings.versus_attack}
      onchange={(versus_attack) => app.change({ versus_attack })}
    />
  </section>
  <p class="note">
    {(settings.versus_attack ?? 'modern') === 'modern' ? words.rules : text.attackRules.notForWins}
  </p>
  <div class="row">
    <button
      type="button"
      class="button primary"
      onclick={() => backend.newGame('versus')}
      {@attach focusIf(true)}
    >
      {words.play}
    </button>
    <button type="button" class="button" onclick={() => backend.challengeBot(words.pickBot)}>
      {words.playBot}
    </button>
  </div>
  <p class="note">{words.botAbout}</p>
</WithDemo>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.45rem;
  }

  fieldset button {
    display: grid;
    padding-inline: 0;
    white-space: normal;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .about {
    min-height: 2.4rem;
  }
</style>
