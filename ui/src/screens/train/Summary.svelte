<!-- @component What a course has brought, once it is over. -->
<script lang="ts">
  import type { CourseSummary, TrainView } from '../../bindings';
  import { text } from '../../text';
  import RatingChange from './RatingChange.svelte';

  const { summary, train }: { summary: CourseSummary; train: TrainView } = $props();
  const { plan, rush } = $derived(train);
  const words = text.train;
  const COUNTS = ['cards', 'puzzles', 'finesse'] as const;
  const counts = $derived(
    rush || plan.kind === 'daily' ? [] : COUNTS.filter((it) => summary[it][1] > 0),
  );
</script>

{#snippet line(name: string, value: string)}
  <div class="row spread">
    <dt class="note"><bdi>{name}</bdi></dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<h2 class="label">{words.summary.title}</h2>
{#if rush}
  <p role="status">
    {words.rush.result({ solved: rush.solved })}
    {rush.solved > rush.best
      ? words.rush.newBest
      : rush.best > 0
        ? words.rush.best({ best: rush.best })
        : ''}
  </p>
{:else if plan.kind === 'daily'}
  <p>{summary.puzzles[0] > 0 ? words.summary.daily : words.summary.dailyOpen}</p>
{:else if plan.kind === 'first_steps'}
  <p>{words.summary.firstSteps}</p>
{/if}
<dl>
  {#each counts as part (part)}
    {@render line(
      words.summary.parts[part],
      words.ofAll({ some: summary[part][0], all: summary[part][1] }),
    )}
  {/each}
  {#each summary.ratings as rating (rating.theme)}
    <RatingChange name={rating.theme ? words.themes[rating.theme] : words.rating} {rating} />
  {/each}
  {#each summary.openers as [name, step] (name)}
    {@render line(name, text.openers.reached[step])}
  {/each}
  {@render line(words.streak, words.days({ days: summary.streak }))}
</dl>

<style>
  dl {
    display: grid;
    gap: 0.25rem;
  }

  dd {
    font-weight: 600;
  }
</style>
