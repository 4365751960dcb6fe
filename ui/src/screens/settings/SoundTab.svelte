<script lang="ts">
  import KeyHint from '../../controls/KeyHint.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import TryOut from './TryOut.svelte';

  const words = text.sound;
  const { sound } = $derived(app.settings);
</script>

<section class="card">
  {#each ['effects', 'music'] as const as name (name)}
    <Slider
      label={words.volumes[name]}
      unit={text.settings.units.percent}
      step={5}
      value={sound[name]}
      limits={app.preferences.limits.percent}
      onchange={(volume) => app.change({ sound: { [name]: volume } })}
    />
  {/each}
  <Switch
    label={text.actions.mute}
    value={sound.muted}
    onchange={(muted) => app.change({ sound: { muted } })}
  />
  <p class="row note"><KeyHint actions={['mute']} does={words.muteAbout} /></p>
</section>
<TryOut />
