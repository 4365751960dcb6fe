<!-- @component Chooses the rules of attack, for this board at once and for the next new practice. -->
<script lang="ts">
  import type { AttackRules } from '../../bindings';
  import AttackChoice from '../../controls/AttackChoice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { attack, onclose }: { attack: AttackRules; onclose: () => void } = $props();

  function choose(practice_attack: AttackRules): void {
    void backend.setPracticeAttack(practice_attack);
    void app.change({ practice_attack });
  }
</script>

<Dialog title={text.modes.practice.name} {onclose}>
  {#snippet children(close)}
    <AttackChoice value={attack} onchange={choose} />
    <div class="row end">
      <button type="button" class="button" onclick={() => close()}>{text.close}</button>
    </div>
  {/snippet}
</Dialog>
