<!-- @component An opponent whose speed, skill and style are set apart. -->
<script lang="ts">
  import type { Tactic } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { aboutSkill, attackRate } from '../../text/versus';
  import Terms from './Terms.svelte';

  const words = text.versus;
  const TACTICS = Object.keys(words.tactics) as Tactic[];
  const { limits, custom_opponent } = $derived(app.preferences);
  const { speed, skill, tactic } = $derived(custom_opponent.opponent);
  const [slowest, fastest] = $derived(limits.versus_speed);
  const [weakest, strongest] = $derived(limits.versus_skill);
</script>

<section class="card">
  <Slider
    label={words.speed}
    value={speed / 100}
    limits={[slowest / 100, fastest / 100]}
    step={0.05}
    onchange={(chosen) => app.change({ versus_speed: Math.round(100 * chosen) })}
  />
  <Slider
    label={words.skill}
    value={skill / 10}
    limits={[weakest / 10, strongest / 10]}
    step={0.5}
    about={aboutSkill(skill)}
    onchange={(chosen) => app.change({ versus_skill: Math.round(10 * chosen) })}
  />
  <div>
    <Choice
      label={words.style}
      values={TACTICS}
      names={TACTICS.map((name) => words.tactics[name].name)}
      value={tactic}
      onchange={(versus_style) => app.change({ versus_style })}
    />
    <p class="note">{words.tactics[tactic].about}</p>
  </div>
  <dl class="row spread">
    <dt>{text.stats.attackAMinute}</dt>
    <dd>{attackRate(custom_opponent.attack_a_minute)}</dd>
  </dl>
</section>
<section class="card"><Terms /></section>
<p class="note">{words.customAbout}</p>

<style>
  dd {
    font-size: 1.6rem;
    font-weight: 700;
  }
</style>
