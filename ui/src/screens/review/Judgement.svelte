<!-- @component A move's grade and, for a weak one, why. -->
<script lang="ts">
  import type { GradeView } from '../../bindings';
  import Glossary from '../../controls/Glossary.svelte';
  import { text } from '../../text';

  const { index, judgement }: { index: number; judgement: GradeView | null } = $props();
  const [fault, better] = $derived(
    judgement ? text.review.explain(judgement) : [text.review.notJudged, ''],
  );
</script>

<div role="status">
  <h2 class="label" data-grade={judgement?.grade}>
    {text.review.move(index + 1, judgement?.grade)}
  </h2>
  <p>{fault}</p>
  <p class="note">{better}</p>
  <Glossary of={[fault]} />
</div>

<style>
  div {
    display: grid;
    align-content: start;
    gap: 0.25rem;
  }
</style>
