<!-- @component Controls beside a game that the robot plays. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import Split from '../../controls/Split.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { children, fromTop }: { children: Snippet; fromTop?: boolean } = $props();
  const { demo } = $derived(app.snapshot);

  onMount(() => {
    // The controls are painted first, so that they never wait for the board.
    const frame = requestAnimationFrame(() => void backend.setDemo(true));
    return () => cancelAnimationFrame(frame);
  });
</script>

<Split
  {fromTop}
  caption={demo?.phase.kind === 'paused' ? text.robot.isResting : text.robot.isPlaying}
>
  {@render children()}

  {#snippet board(room)}
    {#if demo}
      <Board size={demo.category} field={demo.field} effects={demo.effects} {room} />
    {/if}
  {/snippet}
</Split>
