<!-- @component Named amounts as bars, each with the latest game that shows it. -->
<script lang="ts">
  import type { Example } from '../../bindings';
  import { text } from '../../text';
  import ExampleButton from './ExampleButton.svelte';

  interface Row {
    name: string;
    amount: number;
    /** How much of the amount is drawn in the accent. */
    marked: number;
    figures: string;
    example: Example;
  }
  const { about, none, rows }: { about: string; none: string; rows: Row[] } = $props();

  const most = $derived(Math.max(...rows.map(({ amount }) => amount)));
</script>

{#if rows.length > 0}
  <div class="card">
    <p class="note">{about}</p>
    <ul>
      {#each rows as { name, amount, marked, figures, example } (name)}
        <li>
          <div>
            <p class="row spread"><strong>{name}</strong><span class="note">{figures}</span></p>
            <svg aria-hidden="true">
              <rect width="{(100 * amount) / most}%" height="100%" rx="2" />
              <rect class="marked" width="{(100 * marked) / most}%" height="100%" rx="2" />
            </svg>
          </div>
          <ExampleButton {example} name={text.insights.latest} subject={name} />
        </li>
      {/each}
    </ul>
  </div>
{:else}
  <div class="card list"><p class="note">{none}</p></div>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.8rem;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 1.2rem;
  }

  strong {
    font-weight: 600;
  }

  svg {
    display: block;
    width: 100%;
    height: 0.45rem;
    margin-top: 0.3rem;
    fill: var(--line);
  }

  .marked {
    fill: var(--accent);
  }
</style>
