<!-- @component The player's own keys, or the controls of their pad. -->
<script lang="ts">
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import BindingSlots from './BindingSlots.svelte';
  import TryOut from './TryOut.svelte';

  const { device }: { device: 'keys' | 'pad' } = $props();
</script>

<BindingSlots
  {device}
  keys={app.settings[device]}
  onchange={(patch) => app.change({ [device]: patch })}
/>
<div class="row spread">
  <TryOut />
  <button
    type="button"
    class="button"
    onclick={() => app.change({ [device]: app.preferences.defaults[device] })}
  >
    {text.settings.keys.resetKeys}
  </button>
</div>
