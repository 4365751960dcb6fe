<!-- @component A rating with its last change, as a row of a description list. -->
<script lang="ts">
  import type { RatingChange } from '../../bindings';
  import { lead } from '../../text/format';

  const { name, rating }: { name: string; rating: RatingChange } = $props();
  const change = $derived(rating.after - rating.before);
</script>

<div class="row spread">
  <dt class="note">{name}</dt>
  <dd>
    {rating.after}
    {#if change !== 0}
      <span class={change > 0 ? 'gained' : 'note'}>{lead(change)}</span>
    {/if}
  </dd>
</div>

<style>
  dd {
    font-weight: 600;
  }

  .gained {
    color: var(--good);
    font-size: 0.85rem;
  }
</style>
