<script lang="ts">
  import AttackChoice from '../../controls/AttackChoice.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { bound, inFull } from './bound';

  const words = text.custom;
  const { limits, rule_sets } = $derived(app.preferences);
  const { custom } = $derived(app.settings);
</script>

<section class="card">
  <div>
    <Choice
      label={words.ruleSet}
      values={rule_sets}
      names={rule_sets.map(({ rules }) => words.ruleSets[rules])}
      value={rule_sets.find(({ rules }) => rules === custom.rules)}
      onchange={(usual) => usual.rules !== custom.rules && app.change({ custom: inFull(usual) })}
    />
    <p class="note">{words.ruleSetAbout}</p>
  </div>
  <Choice
    label={words.queue}
    values={['bag', 'uniform', 'classic'] as const}
    names={Object.values(words.queueOptions)}
    {...bound('queue')}
  />
  <Slider label={text.settings.previews} limits={limits.previews} {...bound('previews')} />
  {#if custom.rules !== 'classic'}
    <Switch label={words.hold} {...bound('hold')} />
    <Choice
      label={text.settings.kicks}
      values={[null, 'srs', 'srs+'] as const}
      names={Object.values(words.kicksOptions)}
      {...bound('kicks')}
    />
  {/if}
  {#if custom.rules === 'modern'}
    <AttackChoice {...bound('attack')} />
  {/if}
</section>
<section class="card">
  <Choice
    label={words.goal}
    values={['none', 'lines', 'time'] as const}
    names={Object.values(words.goalOptions)}
    {...bound('goal')}
  />
  {#if custom.goal === 'lines'}
    <Slider
      label={text.stats.lines}
      limits={limits.goal_lines}
      usualMost={200}
      {...bound('goal_lines')}
    />
  {:else if custom.goal === 'time'}
    <Slider
      label={text.stats.time}
      unit={text.settings.units.seconds}
      limits={limits.seconds}
      usualMost={600}
      {...bound('goal_seconds')}
    />
  {/if}
</section>
