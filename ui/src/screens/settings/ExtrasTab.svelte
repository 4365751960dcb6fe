<script lang="ts">
  import RobotSpeed from '../../controls/RobotSpeed.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import TryOut from './TryOut.svelte';

  const words = text.settings;
  const switches = $derived([
    ['initial_turn', words.initialTurn, words.initialTurnAbout],
    ['initial_hold', words.initialHold, words.initialHoldAbout],
    ['fresh_das', words.freshDas, words.freshDasAbout],
  ] as const);
  const { handling } = $derived(app.settings);
</script>

<section class="card">
  {#each switches as [name, label, about] (name)}
    <Switch
      {label}
      {about}
      value={handling[name]}
      onchange={(on) => app.change({ handling: { [name]: on } })}
    />
  {/each}
  <Slider
    label={words.softDropDelay}
    about={words.softDropDelayAbout}
    unit={words.units.ms}
    value={handling.soft_drop_delay_ms}
    limits={app.preferences.limits.delay_ms}
    usualMost={333}
    onchange={(soft_drop_delay_ms) => app.change({ handling: { soft_drop_delay_ms } })}
  />
</section>
<section class="card">
  <Slider
    label={words.resume}
    about={words.resumeAbout}
    unit={words.units.ms}
    step={100}
    value={app.preferences.resume_ms}
    limits={app.preferences.limits.resume_ms}
    onchange={(resume_ms) => app.change({ resume_ms })}
  />
</section>
<section class="card">
  <RobotSpeed />
  <p class="note">{text.robot.speedAbout}</p>
</section>
<TryOut />
