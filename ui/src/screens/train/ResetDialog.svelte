<!-- @component Starts a part of training afresh, after asking. -->
<script lang="ts">
  import type { Reset } from '../../bindings';
  import Confirm from '../../controls/Confirm.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { backend } from '../../ipc';
  import { text } from '../../text';

  const { onclose }: { onclose: () => void } = $props();

  const words = text.train.reset;
  const PARTS = Object.keys(words.parts) as Reset[];
  let asked: Reset | null = $state(null);

  function answer(isSure: boolean): void {
    if (isSure && asked) void backend.resetTraining(asked);
    asked = null;
  }
</script>

<Dialog title={words.title} {onclose}>
  {#snippet children(close)}
    {#each PARTS as part (part)}
      <button type="button" class="button" onclick={() => (asked = part)}>
        {words.parts[part][0]}
      </button>
    {/each}
    <div class="row end">
      <button type="button" class="button primary" onclick={() => close()}>{text.close}</button>
    </div>
  {/snippet}
</Dialog>
{#if asked}
  {const [name, detail] = $derived(words.parts[asked])}
  <Confirm question={words.question(name)} {detail} action={words.action} onanswer={answer} />
{/if}
