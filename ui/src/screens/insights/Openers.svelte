<!-- @component How often each opener was begun, and how often it came off. -->
<script lang="ts">
  import type { InsightsReport } from '../../bindings';
  import { text } from '../../text';
  import Bars from './Bars.svelte';

  const { insights }: { insights: InsightsReport } = $props();

  const words = text.insights.openers;
  const rows = $derived(
    insights.openers.map(({ name, uses, successes, example }) => ({
      name,
      amount: uses,
      marked: successes,
      figures: words.figures({ successes, uses }),
      example,
    })),
  );
</script>

<Bars about={words.about} none={words.none} {rows} />
