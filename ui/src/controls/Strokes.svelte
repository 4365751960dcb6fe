<!-- @component A way to a placement, key by key. -->
<script lang="ts">
  import type { KeyStroke } from '../bindings';
  import { keyLabel } from '../input/key-labels';
  import { app } from '../state.svelte';
  import { text } from '../text';

  const { strokes }: { strokes: KeyStroke[] } = $props();
  const name = ({ key }: KeyStroke): string =>
    keyLabel(app.settings.keys[key].at(-1) ?? text.shortActions[key]);
</script>

{#each strokes as stroke, index (index)}
  <kbd title={text.actions[stroke.key]}
    >{stroke.held ? text.finesse.held(name(stroke)) : name(stroke)}</kbd
  >
{:else}
  {text.finesse.justDrop}
{/each}

<style>
  kbd {
    margin-right: 0.2em;
    white-space: nowrap;
  }
</style>
