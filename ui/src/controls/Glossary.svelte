<!-- @component Explains the first of the game's terms that the sentences use. -->
<script lang="ts">
  import { text } from '../text';

  const { of }: { of: string[] } = $props();
  const entry = $derived(
    of
      .map((words) =>
        text.help.terms.find(([term]) => words.toLowerCase().includes(term.toLowerCase())),
      )
      .find(Boolean),
  );
</script>

{#if entry}
  <p class="note"><i>{entry[0]}:</i> {entry[1]}</p>
{/if}
