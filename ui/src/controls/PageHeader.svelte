<!-- @component A page's title, and the way back. -->
<script lang="ts">
  import type { Page } from '../bindings';
  import { backend } from '../ipc';
  import { text } from '../text';
  import Back from './Back.svelte';

  const { page, focused = false }: { page: Page; focused?: boolean } = $props();
</script>

<header class="row spread">
  <h1>{text.pages[page]}</h1>
  <Back {focused} onclick={backend.back} />
</header>
