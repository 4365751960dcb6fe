<!-- @component What went wrong, mostly with the player's files. They wait while a game is in play. -->
<script lang="ts">
  import { focusFirstControl } from '../input/navigation';
  import { backend } from '../ipc';
  import { app } from '../state.svelte';
  import { text } from '../text';

  const inPlay = $derived(app.game?.phase.kind === 'playing');
  const { alerts, notices } = $derived(app.snapshot);
  const messages = $derived([...new Set([...notices.map(text.notice), ...alerts.map(text.alert)])]);

  function dismiss(): void {
    focusFirstControl();
    void backend.dismissNotices();
  }
</script>

{#if messages.length > 0 && !inPlay}
  <aside class="card" role="alert">
    <div>
      {#each messages as message (message)}
        <p>{message}</p>
      {/each}
    </div>
    <button type="button" class="button small" onclick={dismiss}>{text.dismiss}</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: auto 1rem 1rem;
    grid-template-columns: 1fr auto;
    align-items: center;
    max-width: 48rem;
    margin: auto;
    border: 1px solid var(--accent);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  div {
    max-height: 20vh;
    overflow-y: auto;
  }
</style>
