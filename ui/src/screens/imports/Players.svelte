<!-- @component An import's players: their score, which is the player's own name, and their handling. -->
<script lang="ts">
  import type { Handling, LibraryGame } from '../../bindings';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { isAmong, shownName, toggled } from './names';

  const { wins, games }: { wins: [string, number][]; games: LibraryGame[] } = $props();

  const words = text.imports;
  const described = ({ das_ms, arr_ms, soft_drop }: Handling): string =>
    words.handling({ das: das_ms, arr: arr_ms, softDrop: soft_drop });
  const own = $derived(app.settings.own_names ?? []);
  /** The player's handling before they took another's. */
  let earlier: Handling | null = $state.raw(null);

  function take(handling: Handling | null): void {
    const next = handling ?? earlier;
    earlier = handling && (earlier ?? app.settings.handling);
    if (next) void app.change({ handling: next });
  }
</script>

<ul>
  {#each wins as [name, won] (name)}
    {const handling = $derived(games.filter((game) => game.player === name).at(-1)?.handling)}
    <li class="card">
      <h2>
        <bdi>{shownName(name)}</bdi>
        {#if wins.length > 1}
          <span>{won}</span>
        {/if}
      </h2>
      <div class="row">
        {#if name}
          <button
            type="button"
            class="button small"
            aria-pressed={isAmong(own, name)}
            onclick={() => app.change({ own_names: toggled(own, name) })}
          >
            {words.isMe}
          </button>
        {/if}
        {#if handling}
          <button
            type="button"
            class="button small"
            title={described(handling)}
            onclick={() => take(handling)}
          >
            {words.takeHandling}
          </button>
        {/if}
      </div>
    </li>
  {/each}
</ul>
{#if earlier}
  <p class="row note" role="status">
    {words.handlingTaken({ handling: described(app.settings.handling) })}
    <button type="button" class="button small" onclick={() => take(null)}>{words.undo}</button>
  </p>
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 0.6rem;
    max-height: 30vh;
    overflow-y: auto;
    list-style: none;
  }

  li {
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
