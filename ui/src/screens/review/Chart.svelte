<!-- @component The room above the stack through the game, with a dot for a weak move and a diamond for a hard find. -->
<script lang="ts">
  import type { ReviewView } from '../../bindings';
  import { backend } from '../../ipc';
  import { text } from '../../text';

  const { review }: { review: ReviewView } = $props();

  /** How near a click must be to a dot to mean it, as a share of the width. */
  const SNAP = 0.015;
  const across = (index: number): number => (100 * (index + 0.5)) / review.moves;
  const down = (room: number): number => 8 + 84 * (1 - room / review.category.height);
  const line = $derived(
    review.chart.map(({ index, room }) => `${across(index)},${down(room)}`).join(' '),
  );
  const weak = $derived(
    review.strictness === 'beginner'
      ? review.costliest
      : review.chart.filter(({ grade, is_own }) => is_own && grade !== 'best' && grade !== 'good'),
  );
  const dots = $derived([...review.chart.filter(({ is_hard_find }) => is_hard_find), ...weak]);
  /** The line through the moves that count. It is dotted through the others. */
  const counted = $derived(
    review.chart
      .map(({ index, room, is_own }, place) => {
        const isJoined = review.is_robots || (is_own && review.chart[place - 1]?.is_own);
        return `${isJoined && place > 0 ? 'L' : 'M'}${across(index)},${down(room)}`;
      })
      .join(''),
  );
  const ends = $derived(
    [review.chart[0], review.chart.at(-1)].map((point) => `${across(point?.index ?? 0)},100`),
  );

  function point(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const at = Math.max(0, ((event.clientX - box.left) / box.width) * review.moves - 0.5);
    const near = dots.filter(({ index }) => Math.abs(index - at) < SNAP * review.moves);
    const [nearest] = near.sort((a, b) => Math.abs(a.index - at) - Math.abs(b.index - at));
    void backend.controlReview({ show: nearest?.index ?? Math.round(at) });
  }
</script>

<div role="img" aria-label={text.review.chart} onpointerdown={point} onpointermove={point}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="{ends[0]} {line} {ends[1]}" />
    <polyline points={line} />
    <path d={counted} />
    {#each review.lost_rounds as { index } (index)}
      <path class="turn" d="M{across(index)} 0v100" />
    {/each}
    <path class="cursor" d="M{across(review.index)} 0v100" />
  </svg>
  {#each dots as { index, grade, room, is_hard_find }, place (place)}
    <i
      class={{ find: is_hard_find }}
      data-grade={grade}
      style:left="{across(index)}%"
      style:top="{down(room)}%"
    ></i>
  {/each}
</div>

<style>
  div {
    position: relative;
    height: 5.5rem;
    cursor: pointer;
  }

  svg {
    width: 100%;
    height: 100%;
  }

  polygon {
    fill: var(--raised);
  }

  polyline,
  path {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  polyline {
    stroke-dasharray: 1.5 4;
  }

  .turn {
    stroke: var(--danger);
    stroke-dasharray: 4 3;
  }

  .cursor {
    stroke: var(--text);
  }

  i {
    position: absolute;
    width: 0.5rem;
    height: 0.5rem;
    margin: -0.25rem;
    border-radius: 50%;
    background: currentcolor;
  }

  .find {
    border-radius: 0;
    rotate: 45deg;
  }

  [data-grade="inaccuracy"] {
    scale: 0.6;
  }
</style>
