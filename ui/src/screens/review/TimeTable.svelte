<!-- @component Where a sprint's seconds went, beside those of the player's best other one. -->
<script lang="ts">
  import type { SprintView, TimeSpent } from '../../bindings';
  import { text } from '../../text';
  import { gap, seconds } from '../../text/format';

  const { sprint, pieces }: { sprint: SprintView; pieces: number } = $props();
  const words = text.review.time;
  const PARTS = [...Object.keys(words.parts), 'total'] as (keyof TimeSpent)[];
  const [best, bestPieces] = $derived(sprint.best ?? []);
  const inAll = $derived(
    bestPieces ? words.inAllAgainst({ pieces, against: bestPieces }) : words.inAll({ pieces }),
  );
  const shown = (ms: number | null): string => (ms === null ? words.unknown : seconds(ms));
  const rows = $derived(
    PARTS.map((part) => {
      const [own, other] = [sprint.whole[part], best?.[part] ?? null];
      return { part, own, other, behind: own === null || other === null ? null : own - other };
    }),
  );
</script>

<table>
  <thead class="label">
    <tr>
      <th scope="col">{words.title}</th>
      <th scope="col">{words.seconds}</th>
      {#if best}
        <th scope="col">{words.best}</th>
        <th scope="col">{words.gap}</th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { part, own, other, behind } (part)}
      <tr class={{ total: part === 'total' }}>
        <th scope="row">
          {part === 'total' ? inAll : words.parts[part]}
        </th>
        <td>{shown(own)}</td>
        {#if best}
          <td class="other">{shown(other)}</td>
          <td class={(behind ?? 0) > 0 ? 'lost' : 'won'}>{behind === null ? '' : gap(behind)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    font-size: 0.85rem;
    line-height: 1.25;
  }

  :is(th, td):not(:first-child) {
    padding-left: 0.5rem;
    text-align: right;
  }

  th {
    font-weight: inherit;
    text-align: left;
  }

  thead th {
    padding-bottom: 0.25rem;
  }

  .total {
    border-top: 1px solid var(--line);
    font-weight: 650;
  }

  .other {
    color: var(--muted);
  }

  .lost {
    color: var(--accent);
  }

  .won {
    color: var(--good);
  }
</style>
