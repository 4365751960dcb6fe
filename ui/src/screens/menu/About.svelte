<!-- @component Two lines on the menu's lit entry: on its mode, or else its own words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mode } from '../../bindings';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { setup } from '../../text/category';

  const { mode, children }: { mode?: Mode; children: Snippet } = $props();
</script>

<p class="note">
  {#if mode}
    {text.modes[mode].about}<br>{setup(app.nextGame(mode).category)}
  {:else}
    {@render children()}
  {/if}
</p>

<style>
  p {
    height: 4rem;
    padding: 0.8rem 1.1rem;
  }
</style>
