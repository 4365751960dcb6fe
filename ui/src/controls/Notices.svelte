<!-- @component What went wrong, and how an import is going. They wait while a game is in play. -->
<script lang="ts">
  import { focusFirstControl } from '../input/navigation';
  import { backend } from '../ipc';
  import { app } from '../state.svelte';
  import { text } from '../text';
  import { alertText, noticeText } from '../text/troubles';

  /** The notices take room from the board, which must not change size as a round begins. */
  const IN_PLAY = ['countdown', 'playing', 'between_rounds'];
  const inPlay = $derived(
    IN_PLAY.includes(app.game?.phase.kind ?? '') && !app.game?.practice?.draft,
  );
  const { alerts, importing, notices } = $derived(app.snapshot);
  const messages = $derived([...new Set([...notices.map(noticeText), ...alerts.map(alertText)])]);

  function dismiss(): void {
    focusFirstControl();
    void backend.dismissNotices();
  }
</script>

{#if importing && importing.total !== 1 && !inPlay}
  <aside class="card">
    <label class="row">
      {importing.total === 0
        ? text.imports.looking
        : text.imports.progress({ number: importing.done + 1, total: importing.total })}
      <progress value={importing.done} max={importing.total}></progress>
    </label>
    <button type="button" class="button small" onclick={backend.stopImport}>
      {text.imports.stop}
    </button>
  </aside>
{:else if messages.length > 0 && !inPlay}
  <aside class="card">
    <div role="alert">
      {#each messages as message (message)}
        <p {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>{message}</p>
      {/each}
    </div>
    <button type="button" class="button small" onclick={dismiss}>{text.dismiss}</button>
  </aside>
{/if}

<style>
  aside {
    grid-area: 2 / 1;
    grid-template-columns: 1fr auto;
    align-items: center;
    width: min(100% - 1rem, 48rem);
    margin: 0.3rem auto 0.5rem;
    padding-block: 0.5rem;
    border: 1px solid var(--accent);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  progress {
    flex: 1;
    height: 0.4rem;
    accent-color: var(--accent);
  }

  div {
    max-height: 15vh;
    overflow-y: auto;
  }
</style>
