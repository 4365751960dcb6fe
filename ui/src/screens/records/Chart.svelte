<!-- @component A dot for each game, oldest first, and a line for their trend. -->
<script lang="ts">
  import { text } from '../../text';
  import { gridLines, trend } from './measures';

  interface Props {
    /** Of what is measured. */
    name: string;
    /** Oldest first. */
    values: number[];
    format: (value: number) => string;
    /** Draws the line through the dots, for values that are a running figure already. */
    isJoined?: boolean;
  }
  const { name, values, format, isJoined = false }: Props = $props();

  const means = $derived(isJoined ? values : trend(values));
  const lines = $derived(gridLines(values));
  const [low, high] = $derived([lines[0] ?? 0, lines.at(-1) ?? 1]);
  const x = (index: number): string => `${(100 * index) / (values.length - 1)}%`;
  const y = (value: number): string => `${(100 * (high - value)) / (high - low)}%`;
</script>

<div>
  {#if values.length < 2}
    <p class="note">{text.history.tooFew}</p>
  {:else}
    <svg role="img" aria-label={text.history.chartOf({ measure: name, games: values.length })}>
      {#each lines as value (value)}
        <line x2="100%" y1={y(value)} y2={y(value)} />
        <text x="-1em" y={y(value)}>{format(value)}</text>
      {/each}
      {#each means as mean, index (index)}
        {const before = $derived(Math.max(0, index - 1))}
        <line
          class="trend"
          x1={x(before)}
          y1={y(means[before] ?? mean)}
          x2={x(index)}
          y2={y(mean)}
        />
      {/each}
      {#each values as value, index (index)}
        <circle cx={x(index)} cy={y(value)} r="0.25em">
          <title>{format(value)}</title>
        </circle>
      {/each}
    </svg>
  {/if}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    height: min(9rem, 20vh);
  }

  svg {
    width: calc(100% - 5rem);
    height: calc(min(9rem, 20vh) - 1.4rem);
    margin-left: 4rem;
    overflow: visible;
    fill: var(--muted);
    font-size: 0.8rem;
  }

  line {
    stroke: var(--line);
  }

  .trend {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2;
  }

  text {
    dominant-baseline: middle;
    text-anchor: end;
  }
</style>
