<!-- @component The keys that a new player has not used yet. -->
<script lang="ts">
  import type { Action, Lesson, View } from '../../bindings';
  import KeyHint from '../../controls/KeyHint.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { isOffered } from './actions';

  const LESSONS: [Lesson, [Action, ...Action[]]][] = [
    ['move', ['left', 'right']],
    ['turn', ['ccw', 'cw']],
    ['soft', ['soft']],
    ['hard', ['hard']],
    ['hold', ['hold']],
    ['pause', ['pause']],
  ];

  const { game }: { game: View } = $props();
  const left = $derived(
    LESSONS.filter(
      ([lesson, [action]]) => !app.snapshot.learnt.includes(lesson) && isOffered(action, game),
    ),
  );
</script>

{#each left as [lesson, actions] (lesson)}
  <KeyHint {actions} does={text.lessons[lesson]} />
{/each}
