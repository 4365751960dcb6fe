<!-- @component The page of a fumen link that is open, with its comment. -->
<script lang="ts">
  import type { PageView } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { backend } from '../../ipc';
  import { text } from '../../text';

  const { page }: { page: PageView } = $props();
  const turn = (by: number): Promise<void> =>
    backend.practise({ page: (page.index + by + page.total) % page.total });
</script>

<div class="row spread">
  <button
    type="button"
    class="button small"
    aria-label={text.fumen.previous}
    onclick={() => turn(-1)}
  >
    <Icon name="left" />
  </button>
  {text.fumen.page({ page: page.index + 1, pages: page.total })}
  <button type="button" class="button small" aria-label={text.fumen.next} onclick={() => turn(1)}>
    <Icon name="right" />
  </button>
</div>
{#if page.comment}
  <p class="note"><bdi>{page.comment}</bdi></p>
{/if}

<style>
  .row {
    flex-wrap: nowrap;
    text-align: center;
  }

  p {
    max-height: 5.8rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
