<!-- @component Explains the first of the game's terms that the sentences use. -->
<script lang="ts">
  import { termIn } from '../text/glossary';

  const { of }: { of: string[] } = $props();
  const entry = $derived(termIn(of));
</script>

{#if entry}
  <p class="note"><i>{entry.term}:</i> {entry.meaning}</p>
{/if}
