<!-- @component Asks before something that cannot be undone. The safe answer has the focus. -->
<script lang="ts">
  import { text } from '../text';
  import Dialog from './Dialog.svelte';

  interface Props {
    question: string;
    detail: string;
    action: string;
    onanswer: (confirmed: boolean) => void;
  }
  const { question, detail, action, onanswer }: Props = $props();
</script>

<Dialog title={question} onclose={(answer) => onanswer(answer === 'yes')}>
  {#snippet children(close)}
    <p>{detail}</p>
    <div class="row end">
      <button type="button" class="button" onclick={() => close()}>{text.cancel}</button>
      <button type="button" class="button primary" onclick={() => close('yes')}>{action}</button>
    </div>
  {/snippet}
</Dialog>
