<!-- @component A way to a placement, key by key. -->
<script lang="ts">
  import type { KeyStroke, RouteKey } from '../bindings';
  import { keyLabel } from '../input/key-labels';
  import { app } from '../state.svelte';
  import { text } from '../text';

  const { strokes }: { strokes: (KeyStroke | RouteKey)[] } = $props();

  function name(stroke: KeyStroke | RouteKey): string {
    const key = keyLabel(app.settings.keys[stroke.key].at(-1) ?? text.shortActions[stroke.key]);
    if (stroke.held) return text.finesse.held(key);
    return 'times' in stroke && stroke.times > 1 ? text.review.times(key, stroke.times) : key;
  }
</script>

{#each strokes as stroke, index (index)}
  <kbd title={text.actions[stroke.key]}>{name(stroke)}</kbd>
{:else}
  {text.finesse.justDrop}
{/each}

<style>
  kbd {
    margin-right: 0.2em;
    white-space: nowrap;
  }
</style>
