<!-- @component The position or the whole game as a fumen link, to be copied. -->
<script lang="ts">
  import { focusIf } from '../input/navigation';
  import { backend } from '../ipc';
  import { text } from '../text';
  import { cannotMakeLink } from '../text/troubles';
  import Choice from './Choice.svelte';
  import Dialog from './Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const words = text.fumen;

  let wholeGame = $state(false);
  let field: HTMLInputElement | undefined = $state();
  let isCopied = $state(false);
  const link = $derived(backend.makeLink(wholeGame));

  /** Unlike `navigator.clipboard`, this needs no permission in any web view. */
  function copy(event: MouseEvent): void {
    field?.select();
    isCopied = document.execCommand('copy');
    (event.currentTarget as HTMLElement).focus();
  }
</script>

<Dialog title={words.copy} {onclose}>
  {#snippet children(close)}
    <Choice
      label={words.what}
      values={[false, true]}
      names={Object.values(words.whatOptions)}
      value={wholeGame}
      onchange={(chosen) => {
        wholeGame = chosen;
        isCopied = false;
      }}
    />
    {#await link then made}
      <input bind:this={field} type="text" readonly aria-label={words.link} value={made}>
      <div class="row end">
        <p class="note" role="status">{isCopied ? words.copied : ''}</p>
        <button type="button" class="button" onclick={() => close()}>{text.close}</button>
        <button type="button" class="button primary" onclick={copy} {@attach focusIf(true)}>
          {words.copyNow}
        </button>
      </div>
    {:catch problem}
      <p class="problem" role="alert">{cannotMakeLink(problem)}</p>
    {/await}
  {/snippet}
</Dialog>
