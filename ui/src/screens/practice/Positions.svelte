<!-- @component Saves the position under a name, or opens a saved one or an empty board. -->
<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import NamedList from '../../controls/NamedList.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';

  const { hasToppedOut, onclose }: { hasToppedOut: boolean; onclose: () => void } = $props();
  const words = text.positions;
  const names = stored(backend.positions);
</script>

<Dialog title={words.title} {onclose}>
  {#snippet children(close)}
    <div class="list">
      <NamedList
        names={names.current ?? []}
        words={words.list}
        refusal={hasToppedOut ? words.toppedOut : undefined}
        onsave={backend.savePosition}
        onopen={(name) => backend.openPosition(name, app.snapshot.visit)}
        ondelete={backend.deletePosition}
      />
    </div>
    <div class="row end">
      <button type="button" class="button" onclick={backend.newBoard}>{words.newBoard}</button>
      <button type="button" class="button" onclick={() => close()}>{text.close}</button>
    </div>
  {/snippet}
</Dialog>

<style>
  .list {
    max-height: 55vh;
    margin-inline: -1rem;
    overflow-y: auto;
  }
</style>
