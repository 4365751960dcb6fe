<script lang="ts">
  import { app } from '../../state.svelte';
  import HandlingCards from './HandlingCards.svelte';
  import TryOut from './TryOut.svelte';
</script>

<HandlingCards handling={app.settings.handling} onchange={(handling) => app.change({ handling })} />
<TryOut />
