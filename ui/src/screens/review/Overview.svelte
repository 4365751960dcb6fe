<!-- @component The whole game as a chart, or a sprint's time as a table, with three moves to look at. -->
<script lang="ts">
  import type { Grade, ReviewView } from '../../bindings';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import Chart from './Chart.svelte';
  import Shortcut from './Shortcut.svelte';
  import TimeTable from './TimeTable.svelte';

  const { review, showsTime }: { review: ReviewView; showsTime: boolean } = $props();
  const words = text.review;
  const sprint = $derived(showsTime ? review.sprint : null);

  interface Picks {
    title: string;
    moves: { index: number; label: string; grade?: Grade }[];
  }
  const { title, moves }: Picks = $derived.by(() => {
    const numbered = (index: number) => ({ index, label: words.piece({ number: index + 1 }) });
    if (sprint) return { title: words.time.slowest, moves: sprint.slowest.map(numbered) };
    if (review.strictness === 'beginner') {
      const fixes = review.fixes.map(({ topic, example }) => ({
        index: example.index,
        label: words.topics[topic].name,
      }));
      return { title: words.toFix, moves: fixes };
    }
    const costliest = review.costliest.map(({ index, grade }) => ({ ...numbered(index), grade }));
    return { title: words.costliest, moves: costliest };
  });
</script>

<section class="card">
  {#if sprint}
    <TimeTable {sprint} pieces={review.moves} />
  {:else}
    <div class="row spread status">
      <h2 class="label">{words.chart}</h2>
      {#if review.is_judging}
        <progress value={review.judged} max={review.moves} aria-label={words.progress}></progress>
        <button type="button" class="note" onclick={() => backend.controlReview('stop')}>
          {words.stop}
        </button>
      {:else if review.judged < review.moves}
        <span class="note">{words.stopped({ judged: review.judged, moves: review.moves })}</span>
      {/if}
    </div>
    <Chart {review} />
  {/if}
  <div class="row costliest">
    <span class="note">{moves.length > 0 || review.is_judging ? title : words.noWeakMoves}</span>
    {#each moves as { index, label, grade }, place (place)}
      <Shortcut
        code="Digit{place + 1}"
        {label}
        data-grade={grade}
        aria-current={index === review.index}
        onpress={() => backend.controlReview({ show: index })}
      />
    {/each}
  </div>
</section>

<style>
  /* In a grid, WebKit holds a row at its least height after a resize has wrapped it. */
  section {
    display: flex;
    flex-direction: column;
  }

  .status {
    height: 1.2rem;
  }

  .costliest {
    gap: 0.35rem;
    min-height: 2.2rem;
  }

  .costliest > span {
    margin-right: 0.15rem;
  }

  progress {
    flex: 1;
    height: 0.4rem;
    accent-color: var(--accent);
  }
</style>
