<!-- @component Which games the insights are about. A filter with nothing to choose is left out. -->
<script lang="ts">
  import type { InsightsFilter, InsightsReport } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import { text } from '../../text';
  import { count } from '../../text/format';

  interface Props {
    report: InsightsReport;
    filter: InsightsFilter;
    onchange: (filter: InsightsFilter) => void;
  }
  const { report, filter, onchange }: Props = $props();

  const words = text.insights;
  const LAST = [20, 100, 1000, null];
</script>

<div class="filters">
  <Choice
    label={words.last}
    values={LAST}
    names={LAST.map((most) => (most === null ? text.history.all : count(most)))}
    value={filter.last}
    onchange={(last) => onchange({ ...filter, last })}
  />
  {#if report.modes.length > 1 || filter.mode}
    <Choice
      label={text.scores.mode}
      values={[null, ...report.modes]}
      names={[text.history.all, ...report.modes.map((mode) => text.modes[mode].name)]}
      value={filter.mode}
      onchange={(mode) => onchange({ ...filter, mode })}
    />
  {/if}
  {#if report.sources.length > 1 || filter.source}
    <Choice
      label={words.source}
      values={[null, ...report.sources]}
      names={[text.history.all, ...report.sources.map((source) => words.sources[source])]}
      value={filter.source}
      onchange={(source) => onchange({ ...filter, source })}
    />
  {/if}
</div>

<style>
  /* The padding is room for the focus ring. */
  .filters {
    display: grid;
    gap: 0.9rem;
    padding: 0 4px 4px;
    overflow-y: auto;
    scroll-padding-block: 1.8rem 4px;
  }

  .filters :global(span) {
    color: var(--muted);
    font-size: 0.85rem;
  }

  .filters :global(.button.small) {
    padding-inline: 0.55rem;
  }

  @media (orientation: landscape) {
    .filters :global(span) {
      width: 100%;
    }
  }

  @media (orientation: portrait) {
    .filters {
      gap: 0.5rem;
      max-height: min(10rem, 22vh);
      padding-top: 4px;
    }
  }
</style>
