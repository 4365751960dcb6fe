<!-- @component A page's title, and the way back. -->
<script lang="ts">
  import { keyLabel } from '../input/bindings';
  import { focusIf } from '../input/navigation';
  import { app, type Page } from '../state.svelte';
  import { text } from '../text';

  const { page, focused = false }: { page: Page; focused?: boolean } = $props();
</script>

<header class="row spread">
  <h1>{text.pages[page]}</h1>
  <button type="button" class="note" onclick={() => app.closePage()} {@attach focusIf(focused)}>
    <kbd>{keyLabel('Escape')}</kbd>
    {text.back}
  </button>
</header>

<style>
  button {
    padding: 0.2rem 0.4rem;
    border-radius: 0.4rem;
  }
</style>
