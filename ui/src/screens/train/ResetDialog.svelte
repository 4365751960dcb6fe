<!-- @component Starts a part of training afresh, after asking. -->
<script lang="ts">
  import type { Reset } from '../../bindings';
  import Dialog from '../../controls/Dialog.svelte';
  import { text } from '../../text';
  import ResetPart from './ResetPart.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const words = text.train.reset;
  const PARTS = Object.keys(words.parts) as Reset[];
  let asked: Reset | null = $state(null);
</script>

<Dialog title={words.title} {onclose}>
  {#snippet children(close)}
    {#each PARTS as part (part)}
      <button type="button" class="button" onclick={() => (asked = part)}>
        {words.parts[part].name}
      </button>
    {/each}
    <div class="row end">
      <button type="button" class="button primary" onclick={() => close()}>{text.close}</button>
    </div>
  {/snippet}
</Dialog>
{#if asked}
  <ResetPart part={asked} onclose={() => (asked = null)} />
{/if}
