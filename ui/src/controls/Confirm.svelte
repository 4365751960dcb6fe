<!-- @component Asks before something that cannot be undone. The safe answer has the focus. -->
<script lang="ts">
  import { text } from '../text';

  interface Props {
    question: string;
    detail: string;
    action: string;
    onanswer: (confirmed: boolean) => void;
  }
  const { question, detail, action, onanswer }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  onclose={() => onanswer(dialog.returnValue === 'yes')}
>
  <div class="card">
    <h2 {id}>{question}</h2>
    <p>{detail}</p>
    <div class="row">
      <button type="button" class="button" onclick={() => dialog.close()}>{text.cancel}</button>
      <button type="button" class="button primary" onclick={() => dialog.close('yes')}>
        {action}
      </button>
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: 26rem;
    margin: auto;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--card);
    color: inherit;
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: #000000a0;
  }

  .card {
    gap: 0.9rem;
    padding: 1.4rem;
  }

  .row {
    justify-content: end;
  }
</style>
