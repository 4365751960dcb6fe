<!-- @component A page with tabs on top, choices on the left, and what they have chosen beside them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Page } from '../bindings';
  import PageHeader from './PageHeader.svelte';

  interface Props {
    page: Page;
    tabs: Snippet;
    side: Snippet;
    children: Snippet;
  }
  const { page, tabs, side, children }: Props = $props();
</script>

<main>
  <div class="wide"><PageHeader {page} /></div>
  <div class="wide">{@render tabs()}</div>
  <div class="side" data-pane>{@render side()}</div>
  <section data-pane>{@render children()}</section>
</main>

<style>
  main {
    display: grid;
    grid-template: auto auto minmax(0, 36rem) / min(13rem, 28%) minmax(0, 48rem);
    place-content: center;
    gap: 0.9rem;
    padding: clamp(1.2rem, 2.5vmin, 1.5rem) min(1.5rem, 2.5vmin);
  }

  .wide {
    grid-column: 1 / -1;
  }

  .side,
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
  }

  section {
    overflow-y: auto;
  }

  @media (orientation: portrait) {
    main {
      grid-template: auto auto auto minmax(0, 36rem) / minmax(0, 45rem);
    }
  }
</style>
