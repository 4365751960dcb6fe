<script lang="ts">
  import { keyLabel } from '../input/key-labels';
  import { focusIf } from '../input/navigation';
  import { text } from '../text';

  const { onclick, focused = false }: { onclick: () => void; focused?: boolean } = $props();
</script>

<button type="button" class="note" {onclick} {@attach focusIf(focused)}>
  <kbd>{keyLabel('Escape')}</kbd>
  {text.back}
</button>

<style>
  button {
    padding: 0.2rem 0.4rem;
    border-radius: 0.4rem;
    white-space: nowrap;
  }
</style>
