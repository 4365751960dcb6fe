<!-- @component Names the latest special clear for a moment. -->
<script lang="ts">
  import type { Effect } from '../../bindings';
  import { type CalloutLine, calloutLines } from './callouts';

  const { effects, surge }: { effects: Effect[]; surge: number } = $props();

  /** A timer, because an animation would keep the web view drawing frames, which keys then wait for. */
  const SHOWN_MS = 1800;

  let lines: CalloutLine[] = $state.raw([]);
  $effect(() => {
    const latest = effects.flatMap((effect) => calloutLines(effect, surge));
    if (latest.length > 0) lines = latest;
  });
  $effect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => (lines = []), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="callout" role="status">
  {#each lines as line, index (index)}
    <p
      class={[line.tone, line.tone === 'streak' && !line.size && 'label']}
      style:font-size={line.size && `${0.9 + 0.08 * line.size}em`}
    >
      {line.words}
    </p>
  {/each}
</div>

<style>
  .callout {
    align-self: stretch;
    flex: 1;
    /* New words must not paint the board again. */
    contain: size layout;
    margin-top: 1.5em;
    font-size: 1.3em;
    font-weight: 700;
    line-height: 1.25;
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
</style>
