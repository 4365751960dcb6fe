<!-- @component Shown while the settings differ from those of the game that is paused. -->
<script lang="ts">
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const words = text.settings;
  const { game, outdated } = $derived(app.snapshot);
</script>

{#if game && outdated}
  <div class="row spread next-game" role="status">
    {words.nextGame}
    <button type="button" class="button small primary" onclick={() => backend.propose('restart')}>
      {words.restartNow}
    </button>
  </div>
{/if}

<style>
  .next-game {
    padding: 0.55rem 1.1rem;
    border: 1px solid var(--accent);
    border-radius: 0.75rem;
    background: var(--card);
  }
</style>
