<!-- @component Asks for the name and the fumen link of an opener of the player's own. -->
<script lang="ts">
  import type { OwnOpenerError } from '../../bindings';
  import Dialog from '../../controls/Dialog.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { refusal } from '../../text/openers';

  const { onclose, onadded }: { onclose: () => void; onadded: (name: string) => void } = $props();
  const words = text.openers;
  /** Many times an opener's. Laying out a link of a megabyte would take seconds. */
  const LONGEST_LINK = 20_000;

  let name = $state('');
  let link = $state('');
  let problem: OwnOpenerError | null = $state.raw(null);

  function add(event: SubmitEvent, close: () => void): void {
    event.preventDefault();
    backend.addOpener(name, link).then(
      () => {
        close();
        onadded(name.trim());
      },
      (refusal: OwnOpenerError) => (problem = refusal),
    );
  }
</script>

<Dialog title={words.addTitle} {onclose}>
  {#snippet children(close)}
    <p class="note">{words.addAbout}</p>
    <form onsubmit={(event) => add(event, close)}>
      <input
        type="text"
        spellcheck="false"
        maxlength={app.preferences.limits.name_length}
        aria-label={text.name}
        placeholder={text.name}
        bind:value={name}
      >
      <input
        type="text"
        spellcheck="false"
        maxlength={LONGEST_LINK}
        aria-label={text.fumen.link}
        placeholder={text.fumen.link}
        bind:value={link}
      >
      {#if problem}
        <p class="problem" role="alert">{refusal(problem)}</p>
      {/if}
      <div class="row end">
        <button type="button" class="button" onclick={() => close()}>{text.cancel}</button>
        <button type="submit" class="button primary">{words.addNow}</button>
      </div>
    </form>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.9rem;
  }
</style>
