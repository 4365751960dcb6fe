<!-- @component The entries of a score table, with this run's latest game marked. -->
<script lang="ts">
  import type { Entry } from '../bindings';
  import { clock, count, date } from '../format';
  import { app } from '../state.svelte';
  import { text } from '../text';

  interface Props {
    entries: Entry[];
    /** Without it the table is the short one, with no dates or buttons. */
    ondelete?: (entry: Entry) => void;
  }
  const { entries, ondelete }: Props = $props();
</script>

<table>
  <thead>
    <tr class="label">
      <th><span class="unseen">{text.scores.place}</span></th>
      <th class="name">{text.name}</th>
      <th>{text.stats.score}</th>
      <th>{text.stats.lines}</th>
      <th>{text.stats.time}</th>
      {#if ondelete}
        <th>{text.scores.date}</th>
        <th><span class="unseen">{text.scores.remove}</span></th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each entries as entry, index (entry.id)}
      {const name = $derived(entry.name.trim() ? entry.name : text.noName)}
      {const isLatest = $derived(entry.id === app.latest?.id)}
      <tr class={{ latest: isLatest }}>
        <td>{index + 1}</td>
        <td class="name">
          <div>
            <bdi title={name}>{name}</bdi>
            {#if isLatest && index === 0 && ondelete}
              <span class="badge">{text.result.newBest}</span>
            {/if}
          </div>
        </td>
        <td class="score">{count(entry.score)}</td>
        <td>{entry.lines}</td>
        <td>{clock(entry.ms)}</td>
        {#if ondelete}
          <td>{date(entry.played_at)}</td>
          <td>
            <button
              type="button"
              aria-label={text.scores.removeEntry(name, entry.score)}
              title={text.scores.remove}
              onclick={() => ondelete(entry)}
            >
              ×
            </button>
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    color: var(--muted);
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: var(--row-padding, 0.2rem) 0.55rem;
    text-align: inherit;
  }

  th {
    font-weight: inherit;
  }

  .name {
    width: 100%;
    max-width: 0;
    text-align: left;
  }

  .name div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  bdi {
    overflow: hidden;
    color: var(--text);
    text-overflow: ellipsis;
    white-space: pre;
    font-variant: no-contextual;
  }

  .score {
    color: var(--text);
    font-weight: 650;
  }

  .latest td {
    background: var(--raised);
  }

  .latest td:first-child {
    border-radius: 0.4rem 0 0 0.4rem;
    color: var(--accent);
    font-weight: 700;
  }

  .latest td:last-child {
    border-radius: 0 0.4rem 0.4rem 0;
  }

  button {
    width: 1.4rem;
    border-radius: 0.3rem;
  }

  button:hover {
    color: var(--danger);
  }
</style>
