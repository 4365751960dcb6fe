<!-- @component A page's title, and the way back. -->
<script lang="ts">
  import { app, type Page } from '../state.svelte';
  import { text } from '../text';
  import Back from './Back.svelte';

  const { page, focused = false }: { page: Page; focused?: boolean } = $props();
</script>

<header class="row spread">
  <h1>{text.pages[page]}</h1>
  <Back {focused} onclick={() => app.closePage()} />
</header>
