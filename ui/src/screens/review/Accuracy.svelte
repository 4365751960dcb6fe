<!-- @component A game's accuracy, its weak moves by grade, and the moves that were left out. -->
<script lang="ts">
  import type { Grade, ReviewView } from '../../bindings';
  import { text } from '../../text';
  import { finesseOf, notCounted } from '../../text/review';

  const { review }: { review: ReviewView } = $props();
  const words = text.review;
  const WEAK: [Grade, 2 | 3 | 4][] = [
    ['inaccuracy', 2],
    ['mistake', 3],
    ['blunder', 4],
  ];
</script>

<div class="row spread">
  <p>
    <strong>{review.accuracy === null ? '–' : Math.round(review.accuracy)}</strong>
    <span class="note">{words.accuracy}</span>
  </p>
  <div class="beside">
    {#if review.is_robots}
      <p class="note">{words.robotsGame}</p>
    {:else}
      {#if review.strictness !== 'beginner'}
        <p class="row end">
          {#each WEAK as [grade, place] (grade)}
            <span
              ><b data-grade={grade}>{review.counts[place]}</b>
              {words.counted[grade]({ moves: review.counts[place] })}</span
            >
          {/each}
        </p>
      {/if}
      {#if review.by_robot + review.given_up > 0}
        <p class="note">{notCounted(review)}</p>
      {:else if review.stats.finesse_judged > 0 && review.strictness !== 'beginner'}
        <p class="note">{finesseOf(review.stats)}</p>
      {/if}
    {/if}
  </div>
</div>

<style>
  strong {
    font-size: 3.2rem;
    letter-spacing: -0.03em;
    line-height: 1;
  }

  .beside {
    flex: 1 1 14rem;
    text-align: right;
  }

  .beside .row {
    gap: 0 0.9rem;
  }
</style>
