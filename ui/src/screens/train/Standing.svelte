<!-- @component The player's ratings and streak. -->
<script lang="ts">
  import type { RatingView, TrainingView } from '../../bindings';
  import { text } from '../../text';

  const { training }: { training: TrainingView } = $props();

  const words = text.train;
  const [overall, ...themes] = $derived(training.ratings);
  const shown = ({ value, is_settled }: RatingView): string =>
    is_settled ? String(value) : words.provisional({ rating: String(value) });
</script>

{#if overall}
  <section class="card">
    <h2 class="label">{words.rating}</h2>
    <p class="row spread">
      <strong>{shown(overall)}</strong>
      <span class="note">{words.solvedOf({ solved: overall.solved, tried: overall.tried })}</span>
    </p>
    <dl>
      {#each themes as rating (rating.theme)}
        <dt class="note">{rating.theme ? words.themes[rating.theme] : words.overall}</dt>
        <dd>{rating.tried > 0 ? shown(rating) : '–'}</dd>
      {/each}
    </dl>
  </section>
{/if}
<section class="card">
  <h2 class="label">{words.streak}</h2>
  <div class="row spread">
    <strong>{words.days({ days: training.streak })}</strong>
    <svg
      viewBox="0 0 7 1"
      role="img"
      aria-label={words.week({ days: training.week.filter(Boolean).length })}
    >
      {#each training.week as isTrained, day (day)}
        <circle class={{ isTrained }} cx={day + 0.5} cy="0.5" r="0.36" />
      {/each}
    </svg>
  </div>
</section>

<style>
  strong {
    font-size: 1.6rem;
    line-height: 1.1;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 0.3rem;
  }

  dd {
    font-weight: 600;
    text-align: right;
  }

  svg {
    width: 6.5rem;
    fill: var(--line);
  }

  .isTrained {
    fill: var(--accent);
  }
</style>
