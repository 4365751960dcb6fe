<!-- @component What turned the rounds that were lost. -->
<script lang="ts">
  import type { InsightsReport } from '../../bindings';
  import { text } from '../../text';
  import { share } from '../../text/format';
  import Bars from './Bars.svelte';

  const { insights }: { insights: InsightsReport } = $props();

  const words = text.insights.losses;
  const lost = $derived(insights.losses.reduce((sum, { rounds }) => sum + rounds, 0));
  const rows = $derived(
    insights.losses.map(({ cause, rounds, example }) => ({
      name: words.causes[cause],
      amount: rounds,
      marked: rounds,
      figures: words.figures({ rounds, share: share(rounds, lost) }),
      example,
    })),
  );
</script>

<Bars about={words.about({ rounds: lost })} none={words.none} {rows} />
