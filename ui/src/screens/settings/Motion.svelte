<script lang="ts">
  import Choice from '../../controls/Choice.svelte';
  import Switch from '../../controls/Switch.svelte';
  import type { Flourish } from '../../motion';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const words = text.motion;
  const { motion } = $derived(app.settings);
  const FLOURISHES: Flourish[] = ['trail', 'flash', 'sweep', 'nudge', 'danger', 'celebration'];
</script>

<section class="card">
  <div>
    <Choice
      label={words.reduced}
      values={[null, false, true]}
      names={[words.system, ...Object.values(text.switch)]}
      value={motion.reduced}
      onchange={(reduced) => app.change({ motion: { reduced } })}
    />
    <p class="note">{words.reducedAbout}</p>
  </div>
  {#each FLOURISHES as name (name)}
    <Switch
      label={words.effects[name]}
      value={motion[name]}
      onchange={(on) => app.change({ motion: { [name]: on } })}
    />
  {/each}
</section>
