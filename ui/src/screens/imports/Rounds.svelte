<!-- @component An import: its players, and each of its rounds. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { LibraryGame, Skipped } from '../../bindings';
  import Back from '../../controls/Back.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import { focusFirstControl } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { reviewed, stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { date } from '../../text/format';
  import { skipReason } from '../../text/imports';
  import { importTitle, isAmong, ownFirst, shownName } from './names';
  import Players from './Players.svelte';
  import Side from './Side.svelte';

  const { id }: { id: number } = $props();

  const words = text.imports;
  const found = stored(() => backend.import(id));
  const games = $derived(found.current?.games ?? []);
  const accuracies = reviewed(
    async () => new Map(await backend.accuracies(games.map((game) => game.id))),
  );
  const first = $derived(games[0]);
  const title = $derived(first ? importTitle(first.source, first.mode) : words.tab);
  const own = $derived(app.settings.own_names ?? []);
  const wins = $derived(ownFirst(own, found.current?.wins ?? []));
  const named = $derived(wins.map(([name]) => name).filter(Boolean));
  const asksName = $derived(app.settings.own_names === undefined && named.length > 1);

  const place = ({ player }: LibraryGame | Skipped): number =>
    wins.findIndex(([name]) => name === player);
  const rounds = $derived.by(() => {
    const all = [...games, ...(found.current?.skipped ?? [])].sort((a, b) => place(a) - place(b));
    const numbers = [...new Set(all.map(({ round }) => round))].sort((a, b) => a - b);
    return numbers.map((round) => ({ round, sides: all.filter((side) => side.round === round) }));
  });
  const offered = $derived.by(() => {
    const played = games.filter(({ pieces }) => pieces > 0);
    const mine = played.filter(({ player }) => isAmong(own, player)).at(-1);
    return mine ?? played.find(({ round }) => round === played.at(-1)?.round);
  });

  let main: HTMLElement;
  let doomed: { id: number; name: string; isWhole: boolean } | undefined = $state.raw();

  // The focus follows the page's question and its answer, and outlives a game that is deleted.
  const subject = $derived([asksName, games.length].join());
  $effect(() => {
    void subject;
    void tick().then(() => untrack(focusOffer));
  });

  function focusOffer(): void {
    if (!main?.offsetWidth) return;
    const offer = main.querySelector<HTMLElement>(asksName ? '.question button' : '.primary');
    if (offer) offer.focus();
    else focusFirstControl();
  }

  async function answer(confirmed: boolean): Promise<void> {
    const chosen = confirmed ? doomed : undefined;
    doomed = undefined;
    if (!chosen) return;
    if (chosen.isWhole || games.length === 1) void backend.back();
    await backend.deleteScore(chosen.id);
  }
</script>

<main bind:this={main}>
  <header class="row spread">
    <div>
      <h1>{title}</h1>
      {#if first}
        <p class="note">{date(first.played_at)}</p>
      {/if}
    </div>
    <div class="row">
      {#if games.length > 1}
        <button
          type="button"
          class="button small"
          onclick={() => (doomed = { id, name: title, isWhole: true })}
        >
          {words.remove}
        </button>
      {/if}
      <Back onclick={backend.back} />
    </div>
  </header>

  {#if asksName}
    <div class="card question">
      <h2>{words.whoAreYou}</h2>
      <div class="row">
        {#each named as name (name)}
          <button type="button" class="button" onclick={() => app.change({ own_names: [name] })}>
            <bdi>{name}</bdi>
          </button>
        {/each}
        <button type="button" class="button" onclick={() => app.change({ own_names: [] })}>
          {words.neither}
        </button>
      </div>
    </div>
  {:else}
    <Players {wins} {games} />
  {/if}

  <ol class="card">
    {#each rounds as { round, sides } (round)}
      <li>
        {#if rounds.length > 1}
          <h3 class="label" title={words.round({ round: round + 1 })}>{round + 1}</h3>
        {/if}
        <div class={['sides', { shared: wins.length > 1 }]}>
          {#each sides as side (side.player_index)}
            {#if 'why' in side}
              <p class="note">
                <bdi>{shownName(side.player)}</bdi><br>{words.leftOut({
                  why: skipReason(side.why),
                })}
              </p>
            {:else}
              <Side
                game={side}
                accuracy={accuracies.current?.get(side.id)}
                isOffered={side === offered && !asksName}
                ondelete={() => {
                  const name = words.game({ name: shownName(side.player), round: round + 1 });
                  doomed = { id: side.id, name, isWhole: false };
                }}
              />
            {/if}
          {/each}
        </div>
      </li>
    {:else}
      {#if found.current === null}
        <li class="note">{words.deleted}</li>
      {/if}
    {/each}
  </ol>
</main>

{#if doomed}
  <Confirm
    question={doomed.isWhole ? words.confirm : text.scores.confirm}
    detail={words.confirmDetail({ name: doomed.name })}
    action={text.scores.remove}
    onanswer={answer}
  />
{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.6rem;
    width: min(100%, 62rem);
    margin: auto;
    padding: clamp(1.2rem, 2.5vmin, 1.5rem) min(1.5rem, 2.5vmin);
  }

  .question {
    flex: none;
    max-height: 30vh;
    overflow-y: auto;
  }

  .question button {
    max-width: 15rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  ol {
    gap: 0;
    min-height: 0;
    padding-block: 0.3rem;
    overflow-y: auto;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.45rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  h3 {
    min-width: 1.3rem;
  }

  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem 2rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .shared {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
  }
</style>
