<!-- @component Names the latest special clear for a moment. -->
<script lang="ts">
  import type { Effect } from '../../bindings';
  import { type CalloutLine, calloutLines } from './callouts';

  const { effects }: { effects: Effect[] } = $props();

  let lines: CalloutLine[] = $state.raw([]);
  $effect(() => {
    const latest = effects.flatMap(calloutLines);
    if (latest.length > 0) lines = latest;
  });
</script>

<div class="callout" role="status">
  {#key lines}
    <div class="lines">
      {#each lines as line, index (index)}
        <p class={[line.tone, line.tone === 'streak' && 'label']}>{line.words}</p>
      {/each}
    </div>
  {/key}
</div>

<style>
  .callout {
    height: 10rem;
    margin-top: 2.5rem;
    font-size: calc(var(--stat-size) * 0.75);
    font-weight: 700;
    line-height: 1.25;
  }

  .lines {
    opacity: 0;
    animation: linger 2s;
  }

  .streak {
    margin-block: 0.2rem;
    color: var(--accent);
  }

  .spin {
    color: var(--spin);
  }

  .quad {
    color: var(--quad);
  }

  .gold {
    color: var(--gold);
  }

  @keyframes linger {
    0%,
    85% {
      opacity: 1;
    }
  }
</style>
