<!-- @component The ways to bring replays in: files, a folder, a paste, and a watched folder. -->
<script lang="ts">
  import type { Alert } from '../../bindings';
  import Dialog from '../../controls/Dialog.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { alertText } from '../../text/troubles';

  const { onclose }: { onclose: () => void } = $props();
  const words = text.imports.dialog;
  const watched = $derived(app.settings.watched_folder);
  const { visit } = app.snapshot;

  let typed = $state('');
  let refusal: Alert | null = $state.raw(null);

  // A drop can open another screen over this one.
  $effect(() => {
    if (app.snapshot.visit !== visit) onclose();
  });

  async function read(given: string): Promise<void> {
    if (given.trim()) refusal = await backend.importText(words.pasted, given, visit);
  }

  /** A replay is far too long to show. */
  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    void read(event.clipboardData?.getData('text/plain') ?? '');
  }

  function pick(ask: (title: string) => Promise<void>): void {
    onclose();
    void ask(words.title);
  }

  async function toggleWatch(): Promise<void> {
    if (watched) return app.change({ watched_folder: null });
    await backend.watchFolder(words.watch);
    await app.refresh();
  }
</script>

<Dialog title={words.title} {onclose}>
  {#snippet children(close)}
    <input
      type="text"
      spellcheck="false"
      aria-label={words.paste}
      placeholder={words.pasteHere}
      bind:value={typed}
      {onpaste}
      onkeydown={(event) => event.key === 'Enter' && read(typed)}
    >
    {#if refusal}
      <p class="problem" role="alert">{alertText(refusal)}</p>
    {/if}
    <div class="row">
      <button type="button" class="button small" onclick={() => pick(backend.openFiles)}>
        {words.files}
      </button>
      <button type="button" class="button small" onclick={() => pick(backend.importFolder)}>
        {words.folder}
      </button>
    </div>
    <p class="note">{words.about}</p>
    <p class="note">{words.tetrio}<br>{words.jstris}</p>
    <p class="note">{watched ? words.watching({ folder: watched }) : words.watchAbout}</p>
    <div class="row spread">
      <button type="button" class="button small" onclick={toggleWatch}>
        {watched ? words.unwatch : words.watch}
      </button>
      <button type="button" class="button small" onclick={() => close()}>{text.close}</button>
    </div>
  {/snippet}
</Dialog>
