<!-- @component The first key of each action, and what they do. Nothing, if none has a key. -->
<script lang="ts">
  import type { Action } from '../bindings';
  import { app } from '../state.svelte';
  import KeyNote from './KeyNote.svelte';

  const { actions, does }: { actions: Action[]; does: string } = $props();
  const codes = $derived(actions.flatMap((action) => app.settings.keys[action].slice(0, 1)));
</script>

{#if codes.length > 0}
  <KeyNote {codes} {does} />
{/if}
