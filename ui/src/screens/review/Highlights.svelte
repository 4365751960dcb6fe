<!-- @component What stands out in a game, each a key away. A key goes on to the next of its kind. -->
<script lang="ts">
  import type { ReviewView } from '../../bindings';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import Shortcut from './Shortcut.svelte';

  interface Props {
    review: ReviewView;
    showsTime: boolean;
  }
  let { review, showsTime = $bindable() }: Props = $props();
  const words = text.review;
  const { openers, lost_rounds, next_hard_find, sprint } = $derived(review);
  const [opener, lost] = $derived([openers[0], lost_rounds[0]]);

  function show(index: number | null | undefined): void {
    if (typeof index === 'number') void backend.controlReview({ show: index });
  }
  const showNext = (indices: number[]): void =>
    show(indices.find((index) => index > review.index) ?? indices[0]);

  function switchTime(): void {
    showsTime = !showsTime;
    if (showsTime) show(sprint?.slowest[0]);
  }
</script>

<div class="row">
  {#if sprint}
    <Shortcut
      code="KeyT"
      label={showsTime ? words.time.hide : words.time.show}
      onpress={switchTime}
    />
  {/if}
  {#if lost}
    <Shortcut
      code="KeyL"
      label={lost_rounds.length > 1
        ? words.lostRounds({ rounds: lost_rounds.length })
        : words.lost[lost.cause]}
      onpress={() => showNext(lost_rounds.map(({ index }) => index))}
    />
  {/if}
  {#if opener}
    <Shortcut
      code="KeyO"
      label={openers.length > 1
        ? words.openers({ openers: openers.length })
        : words.opener({ name: opener.name })}
      onpress={() => showNext(openers.map(({ index, moves }) => index + moves - 1))}
    />
  {/if}
  {#if review.hard_finds > 0}
    <Shortcut
      code="KeyF"
      label={words.hardFinds({ finds: review.hard_finds })}
      data-grade="best"
      onpress={() => show(next_hard_find)}
    />
  {/if}
</div>

<style>
  .row {
    gap: 0.35rem;
    min-height: 2rem;
  }
</style>
