<script lang="ts">
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import Bindings from './Bindings.svelte';
</script>

<Switch
  label={text.settings.keys.padGuard}
  value={app.settings.pad_guard}
  onchange={(pad_guard) => app.change({ pad_guard })}
/>
<Bindings device="pad" />
