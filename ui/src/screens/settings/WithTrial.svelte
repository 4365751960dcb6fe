<!-- @component Controls beside the screen's live game, which follows each change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import Split from '../../controls/Split.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { children }: { children: Snippet } = $props();
  const { trial } = $derived(app.snapshot);
</script>

<Split fromTop caption={app.scope === 'trial' ? text.settings.trying : text.settings.preview}>
  {@render children()}

  {#snippet board(room)}
    {#if trial}
      <Board
        size={trial.category}
        field={trial.field}
        effects={trial.effects}
        ghost={app.settings.ghost}
        {room}
      />
    {/if}
  {/snippet}
</Split>
