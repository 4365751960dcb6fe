<!-- @component Asks for a fumen link, and opens it. -->
<script lang="ts">
  import type { FumenError } from '../../bindings';
  import Dialog from '../../controls/Dialog.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { cannotOpenLink } from '../../text/troubles';

  const { onclose }: { onclose: () => void } = $props();
  const words = text.fumen;
  /** Laying out a link of a megabyte would take seconds. */
  const LONGEST_SHOWN = 20_000;

  let link = $state('');
  let problem: FumenError | null = $state.raw(null);

  function open(given = link): void {
    backend
      .openLink(given, app.snapshot.visit)
      .then(onclose, (refusal: FumenError) => (problem = refusal));
  }

  /** A paste opens at once. If it is refused, it stays in the box to be mended. */
  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_SHOWN) link = pasted;
    open(pasted);
  }
</script>

<Dialog title={words.open} {onclose}>
  {#snippet children(close)}
    <p class="note">{words.about}</p>
    <input
      type="text"
      spellcheck="false"
      aria-label={words.link}
      placeholder={words.pasteHere}
      bind:value={link}
      {onpaste}
      onkeydown={(event) => event.key === 'Enter' && open()}
    >
    {#if problem}
      <p class="problem" role="alert">{cannotOpenLink(problem)}</p>
    {/if}
    <div class="row end">
      <button type="button" class="button" onclick={() => close()}>{text.cancel}</button>
      <button type="button" class="button primary" onclick={() => open()}>{words.openNow}</button>
    </div>
  {/snippet}
</Dialog>
