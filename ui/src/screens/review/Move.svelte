<!-- @component The move on show, or a step of the robot's line, with the pieces that were at hand. -->
<script lang="ts">
  import type { ReviewView } from '../../bindings';
  import PieceIcon from '../../board/PieceIcon.svelte';
  import Strokes from '../../controls/Strokes.svelte';
  import { text } from '../../text';
  import { seconds } from '../../text/format';
  import { tooManyKeys } from '../../text/moves';
  import Judgement from './Judgement.svelte';
  import { lessonOf, verdictOf } from './verdict';

  const { review, showsTime }: { review: ReviewView; showsTime: boolean } = $props();
  const { field, finesse, line, sprint } = $derived(review);
  const words = text.review;
  const ICON_CELL = 8;

  const lesson = $derived(
    showsTime && sprint && !line
      ? words.time.ofPiece({
          took: seconds(sprint.piece.total),
          hesitation: seconds(sprint.piece.hesitation),
        })
      : lessonOf(review),
  );
  const showsFinesse = $derived(!line && (showsTime || review.strictness !== 'beginner'));
</script>

<section class="card">
  <Judgement verdict={verdictOf(review)} route={review.remarks.route} {lesson} />
  {#if showsFinesse && finesse && finesse.used > finesse.shortest.length}
    <p class="note">{tooManyKeys(finesse)} <Strokes strokes={finesse.shortest} /></p>
  {/if}
  <div class="row note">
    {#if field.hold}
      {text.play.hold}
      <PieceIcon figure={field.hold} cellSize={ICON_CELL} align="left" />
    {/if}
    {words.queue}
    {#each field.next as figure, place (place)}
      <PieceIcon {figure} cellSize={ICON_CELL} align="left" />
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 11.5rem;
  }

  section > :global(:first-child) {
    flex: auto;
  }
</style>
