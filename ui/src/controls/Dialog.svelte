<!-- @component A card over the screen. Esc closes it, and so does `close`, which its content gets. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children: Snippet<[(answer?: string) => void]>;
    onclose: (answer: string) => void;
  }
  const { title, children, onclose }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-labelledby={id} onclose={() => onclose(dialog.returnValue)}>
  <div class="card">
    <h2 {id}>{title}</h2>
    {@render children((answer) => dialog.close(answer))}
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
</style>
