<!-- @component The chance of an all-clear, and the placements that keep the most of it. -->
<script lang="ts">
  import type { ChancesView } from '../../bindings';
  import { text } from '../../text';
  import { percent } from '../../text/practice';

  interface Props {
    chances: ChancesView;
    onoutline: (index: number) => void;
  }
  const { chances, onoutline }: Props = $props();
  const words = text.allClear;
</script>

{#if chances.kind === 'possible'}
  <p><strong>{percent(chances.chance)}</strong> {words.inRows({ rows: chances.rows })}</p>
  <p class="note">
    {chances.chance.solved === chances.chance.of
      ? words.everyQueue
      : words.queues({ ...chances.chance })}
  </p>
  <fieldset class="row" aria-label={words.bestMoves}>
    {#each chances.best as move, index (index)}
      <button
        type="button"
        class="button small"
        aria-pressed={index === chances.outlined}
        onclick={() => onoutline(index)}
      >
        {move.shape} {percent(move.chance)}
      </button>
    {/each}
  </fieldset>
{:else if chances.kind === 'hopeless'}
  <p class="note">{words.hopeless({ rows: chances.rows })}</p>
{:else if chances.kind !== 'idle'}
  <p class="note">{words.states[chances.kind]}</p>
{/if}

<style>
  fieldset {
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.3rem;
  }

  .button.small {
    padding: 0.25rem 0.4rem;
    font-size: 0.8rem;
  }
</style>
