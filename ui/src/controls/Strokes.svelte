<!-- @component A way to a placement, key by key. -->
<script lang="ts">
  import type { KeyStroke, RouteKey } from '../bindings';
  import { keyLabel } from '../input/key-labels';
  import { app } from '../state.svelte';
  import { text } from '../text';

  const { strokes }: { strokes: (KeyStroke | RouteKey)[] } = $props();

  function name(stroke: KeyStroke | RouteKey): string {
    // The second key for turning clockwise is a letter like the other turns', and not an arrow.
    const code = app.settings.keys[stroke.key].at(stroke.key === 'cw' ? -1 : 0);
    const key = keyLabel(code ?? text.shortActions[stroke.key]);
    if (stroke.held) return text.finesse.held({ key });
    return 'times' in stroke && stroke.times > 1
      ? text.review.times({ key, times: stroke.times })
      : key;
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
