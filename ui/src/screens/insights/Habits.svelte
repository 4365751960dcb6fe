<!-- @component The habits that cost most, each with its advice, its course and its examples. -->
<script lang="ts">
  import type { InsightsReport } from '../../bindings';
  import { text } from '../../text';
  import { decimal } from '../../text/format';
  import { startCourse } from '../train/start';
  import ExampleButton from './ExampleButton.svelte';

  const { insights }: { insights: InsightsReport } = $props();

  const words = text.insights.habits;
</script>

{#each insights.habits as habit (habit.kind)}
  {const { name, advice } = $derived(words.kinds[habit.kind])}
  {const most = $derived(Math.max(...habit.over_time))}
  <article class="card">
    <div class="about">
      <h2>{name}</h2>
      <p>{advice}</p>
      <div class="row">
        {#each habit.examples as example, index (index)}
          <ExampleButton {example} name={words.example({ number: index + 1 })} subject={name} />
        {/each}
        <button
          type="button"
          class="button small primary"
          aria-label={text.scores.ofGame({ action: text.train.trainThis, game: name })}
          onclick={() => startCourse({ kind: 'habit', habit: habit.kind })}
        >
          {text.train.trainThis}
        </button>
      </div>
    </div>
    <div class="course">
      <p><strong>{decimal(habit.per_100_pieces, habit.per_100_pieces < 0.1 ? 2 : 1)}</strong></p>
      <p class="note">{words.unit}</p>
      {#if habit.trend}
        <svg
          role="img"
          aria-label={words.course({
            rates: habit.over_time.map((rate) => decimal(rate, 1)).join('; '),
          })}
        >
          {#each habit.over_time as rate, index (index)}
            {const height = $derived(4 + (96 * rate) / (most || 1))}
            <rect
              x="{(100 * index) / habit.over_time.length}%"
              y="{100 - height}%"
              width="{80 / habit.over_time.length}%"
              height="{height}%"
              rx="1.5"
            />
          {/each}
        </svg>
        <p class={['note', habit.trend]}>{words.trends[habit.trend]}</p>
      {/if}
    </div>
  </article>
{:else}
  <div class="card list"><p class="note">{words.none}</p></div>
{/each}
{#if insights.habits.length > 1}
  <p class="note">{words.about}</p>
{/if}

<style>
  article {
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    column-gap: 1.5rem;
  }

  .about {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.4rem;
  }

  h2 {
    font-size: 1.2rem;
  }

  .about p {
    font-size: 0.9rem;
  }

  .course {
    text-align: right;
  }

  strong {
    font-size: 1.6rem;
    line-height: 1.1;
  }

  svg {
    display: block;
    width: 100%;
    height: 1.8rem;
    margin: 0.4rem 0 0.25rem;
    fill: var(--muted);
    fill-opacity: 0.4;
  }

  rect:last-of-type {
    fill: var(--accent);
    fill-opacity: 1;
  }

  .falling {
    color: var(--good);
  }

  .rising {
    color: var(--danger);
  }
</style>
