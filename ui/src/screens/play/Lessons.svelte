<!-- @component The keys that a new player has not used yet. -->
<script lang="ts">
  import type { View } from '../../bindings';
  import KeyHint from '../../controls/KeyHint.svelte';
  import { LESSONS } from '../../input/lessons';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { isOffered } from './actions';

  const { game }: { game: View } = $props();
  const left = $derived(
    LESSONS.filter(
      ([lesson, [action]]) => !app.settings.learnt.includes(lesson) && isOffered(action, game),
    ),
  );
</script>

{#each left as [lesson, actions] (lesson)}
  <KeyHint {actions} does={text.lessons[lesson]} />
{/each}
