<!-- @component Asks, and then starts one part of training afresh. -->
<script lang="ts">
  import type { Reset } from '../../bindings';
  import Confirm from '../../controls/Confirm.svelte';
  import { backend } from '../../ipc';
  import { text } from '../../text';

  const { part, onclose }: { part: Reset; onclose: () => void } = $props();

  const words = text.train.reset;
  const { name, detail } = $derived(words.parts[part]);

  function answer(isSure: boolean): void {
    if (isSure) void backend.resetTraining(part);
    onclose();
  }
</script>

<Confirm
  question={words.question({ part: name })}
  {detail}
  action={words.action}
  onanswer={answer}
/>
