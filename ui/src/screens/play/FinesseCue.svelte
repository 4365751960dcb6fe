<!-- @component For a moment after a piece that took too many keys, the shorter way. -->
<script lang="ts">
  import type { Effect, Finesse } from '../../bindings';
  import Strokes from '../../controls/Strokes.svelte';
  import { text } from '../../text';

  const { effects }: { effects: Effect[] } = $props();

  let fault: Finesse | null = $state.raw(null);
  $effect(() => {
    for (const effect of effects)
      if (effect.kind === 'locked' && effect.fault) fault = effect.fault;
  });
</script>

{#key fault}
  {#if fault}
    <p class="note" role="status">
      {text.finesse.cue({ used: fault.used })} <Strokes strokes={fault.shortest} />
    </p>
  {/if}
{/key}

<style>
  p {
    position: absolute;
    inset: 0.2rem -4rem auto;
    color: var(--gold);
    text-align: center;
    visibility: hidden;
    animation: show 2.5s steps(1);
  }

  @keyframes show {
    from,
    to {
      visibility: visible;
    }
  }
</style>
