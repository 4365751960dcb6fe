<!-- @component A card over the screen. Esc closes it, and so does `close`, which its content gets. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children: Snippet<[(answer?: string) => void]>;
    onclose: (answer: string) => void;
    /** With room for a tab of the settings. */
    wide?: boolean;
  }
  const { title, children, onclose, wide = false }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-labelledby={id}
  onclose={() => onclose(dialog.returnValue)}
>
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

  /* It hangs from the top, so that its tabs stay where they are. */
  .wide {
    width: 33rem;
    margin-top: max(1em, 50vh - 21rem);
  }

  .wide .card :global(.card) {
    padding: 0;
  }

  h2 {
    text-wrap: balance;
  }

  dialog::backdrop {
    background: #000000a0;
  }

  .card {
    gap: 0.9rem;
    padding: 1.4rem;
  }
</style>
