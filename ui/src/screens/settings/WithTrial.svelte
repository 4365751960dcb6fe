<!-- @component Controls beside a live game of `mode`, which follows each change. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Mode } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Split from '../../controls/Split.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { mode, children }: { mode: Mode; children: Snippet } = $props();
  const { trial } = $derived(app.snapshot);

  onMount(() => {
    void backend.setTrial(mode);
    return () => {
      app.tryingOut = false;
      void backend.setTrial(null);
    };
  });
</script>

<Split fromTop caption={app.tryingOut ? text.settings.trying : text.settings.preview}>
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
