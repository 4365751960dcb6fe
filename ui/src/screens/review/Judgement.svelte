<!-- @component What the coach says of a move, with the keys of an outline that needs them. -->
<script lang="ts">
  import type { RouteView } from '../../bindings';
  import Glossary from '../../controls/Glossary.svelte';
  import Strokes from '../../controls/Strokes.svelte';
  import { text } from '../../text';
  import type { Verdict } from './verdict';

  interface Props {
    verdict: Verdict;
    route: RouteView | null;
    /** Says why the move matters to the whole game, in place of the glossary. */
    lesson?: string;
  }
  const { verdict, route, lesson }: Props = $props();
</script>

<div role="status">
  <h2 class="label" data-grade={verdict.grade}>{verdict.title}</h2>
  <p>{verdict.said[0]}</p>
  <p class="note">{verdict.said[1]}</p>
  {#if route}
    <p class="note">{text.review.approaches[route.approach]} <Strokes strokes={route.keys} /></p>
  {/if}
  {#if lesson}
    <p class="lesson">{lesson}</p>
  {:else if verdict.grade}
    <Glossary of={[verdict.said[0]]} />
  {/if}
</div>

<style>
  div {
    display: grid;
    align-content: start;
    gap: 0.25rem;
  }

  .lesson {
    padding-left: 0.55rem;
    border-left: 2px solid var(--accent);
    font-size: 0.85rem;
  }
</style>
