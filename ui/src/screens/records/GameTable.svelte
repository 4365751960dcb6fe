<!-- @component A list of stored games and imports, with this run's latest marked. -->
<script lang="ts">
  import type { Entry, ImportEntry } from '../../bindings';
  import { hasTwoPlayers, isByTime } from '../../category';
  import Confirm from '../../controls/Confirm.svelte';
  import Icon from '../../controls/Icon.svelte';
  import { focusChosenControl } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { reviewed } from '../../stored.svelte';
  import { text } from '../../text';
  import { ranked, setup } from '../../text/category';
  import { clock, count, date, share } from '../../text/format';
  import { importTitle, outline } from '../imports/names';

  interface Props {
    /** Only `history` has imports. */
    entries: (Entry | ImportEntry)[];
    /** `top` and `brief` are in order of rank; `brief` has no dates or buttons. */
    kind: 'top' | 'brief' | 'history';
  }
  const { entries, kind }: Props = $props();

  const isRace = (entry: Entry): boolean => isByTime(app.nextGame(entry.mode).ranking);
  const showsPieces = $derived(
    entries.length > 0 && entries.every((entry) => 'id' in entry && isRace(entry)),
  );
  const nameOf = (entry: Entry): string => (entry.name.trim() ? entry.name : text.noName);
  const describe = (entry: Entry): string =>
    text.scores.game({
      name: nameOf(entry),
      result: ranked(entry, app.nextGame(entry.mode).ranking),
    });

  let width = $state(0);
  /**
   * The lesser columns give way before the name does: the lines, the date, and then the accuracy. A container
   * query would keep WebKit from noticing that the window has turned upright.
   */
  const fit = $derived.by(() => {
    // An import has a longer mode, and two names.
    const taken = entries.some((entry) => 'first' in entry) ? 7 : 0;
    const rems = width / Number.parseFloat(document.documentElement.style.fontSize) - taken;
    return (
      kind !== 'brief' &&
      width > 0 && { narrow: rems < 46, narrower: rems < 40, narrowest: rems < 24 }
    );
  });

  const idOf = (entry: Entry | ImportEntry): number =>
    'id' in entry ? entry.id : entry.first.import;

  const accuracies = reviewed(
    async () => new Map(kind === 'brief' ? [] : await backend.accuracies(entries.map(idOf))),
  );

  function accuracyOf(id: number): string {
    const accuracy = accuracies.current?.get(id);
    return accuracy === undefined ? '' : share(accuracy, 100);
  }

  let body: HTMLTableSectionElement;
  let doomed: { id: number; question: string; detail: string } | undefined = $state.raw();

  /** The focus moves to the same button of a neighbouring row. */
  function answer(confirmed: boolean): void {
    if (doomed && confirmed) {
      const row = body.rows[entries.findIndex((entry) => idOf(entry) === doomed?.id)];
      const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
      if (neighbour) neighbour.querySelector<HTMLElement>('button:last-child')?.focus();
      else focusChosenControl();
      void backend.deleteScore(doomed.id);
    }
    doomed = undefined;
  }
</script>

{#snippet buttons(game: string, action: string, open: () => void, removal: typeof doomed)}
  <td class="buttons">
    <button
      type="button"
      aria-label={text.scores.ofGame({ action, game })}
      title={action}
      onclick={open}
    >
      <Icon name="play" />
    </button>
    <button
      type="button"
      aria-label={text.scores.ofGame({ action: text.scores.remove, game })}
      title={text.scores.remove}
      onclick={() => (doomed = removal)}
    >
      <Icon name="remove" />
    </button>
  </td>
{/snippet}

{#snippet imported(entry: ImportEntry)}
  {const { first } = $derived(entry)}
  {const { players, result } = $derived(outline(app.settings.own_names ?? [], entry))}
  {const title = $derived(importTitle(first.source, first.mode))}
  {const name = $derived(text.imports.entry({ title, players }))}
  <tr>
    <td class="mode">{title}</td>
    <td class="name">
      <div><bdi title={players}>{players}</bdi></div>
    </td>
    <td class="ranks">{result}</td>
    <td class="spare">{entry.wins.length > 1 ? '' : first.lines}</td>
    <td>{entry.wins.length > 1 ? '' : clock(first.ms)}</td>
    <td class="accuracy">{accuracyOf(first.import)}</td>
    <td>{date(first.played_at)}</td>
    {@render buttons(name, text.imports.show, () => backend.openImport(first.import), {
      id: first.import,
      question: text.imports.confirm,
      detail: text.imports.confirmDetail({ name }),
    })}
  </tr>
{/snippet}

<div class="room" bind:clientWidth={width}>
  <table class={[kind, fit]}>
    <thead>
      <tr class="label">
        {#if kind === 'history'}
          <th class="mode">{text.scores.mode}</th>
        {:else}
          <th><span class="unseen">{text.scores.place}</span></th>
        {/if}
        <th class="name">{text.name}</th>
        <th>{text.stats.score}</th>
        <th class="spare">{text.stats.lines}</th>
        {#if showsPieces}
          <th>{text.stats.pieces}</th>
        {/if}
        <th>{text.stats.time}</th>
        {#if kind !== 'brief'}
          <th class="accuracy">{text.insights.accuracy}</th>
          <th>{text.scores.date}</th>
          <td></td>
        {/if}
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each entries as entry, index (idOf(entry))}
        {#if 'first' in entry}
          {@render imported(entry)}
        {:else}
          {const isLatest = $derived(entry.id === app.latest?.id)}
          <tr class={{ latest: isLatest }}>
            {#if kind === 'history'}
              <td class="mode" title={setup(entry)}>
                {hasTwoPlayers(entry) ? text.twoPlayers.title : text.modes[entry.mode].name}
              </td>
            {:else}
              <td>{index + 1}</td>
            {/if}
            <td class="name">
              <div>
                <bdi title={nameOf(entry)}>{nameOf(entry)}</bdi>
                {#if isLatest &&
                  index === 0 &&
                  kind === 'top' &&
                  (isRace(entry) || entry.score > 0)}
                  <span class="badge">{text.result.newBest}</span>
                {/if}
              </div>
            </td>
            <td class={{ ranks: entry.ranked && !isRace(entry) }}>{count(entry.score)}</td>
            <td class="spare">{entry.lines}</td>
            {#if showsPieces}
              <td>{entry.pieces}</td>
            {/if}
            <td class={{ ranks: entry.ranked && isRace(entry) }}>
              {clock(entry.ms, showsPieces ? 3 : 1)}
            </td>
            {#if kind !== 'brief'}
              <td class="accuracy">{accuracyOf(entry.id)}</td>
              <td>{date(entry.played_at)}</td>
              {@render buttons(
                describe(entry),
                text.scores.watch,
                () => backend.watchGame(entry.id, app.snapshot.visit),
                {
                  id: entry.id,
                  question: text.scores.confirm,
                  detail: text.scores.confirmDetail({ game: describe(entry) }),
                },
              )}
            {/if}
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

{#if doomed}
  <Confirm
    question={doomed.question}
    detail={doomed.detail}
    action={text.scores.remove}
    onanswer={answer}
  />
{/if}

<style>
  .room {
    min-width: 0;
  }

  table {
    width: 100%;
    border-spacing: 0;
    color: var(--muted);
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2rem 0.55rem;
    text-align: inherit;
  }

  :where(.top) :is(th, td) {
    padding-block: 0.85rem;
  }

  :where(.history) :is(th, td) {
    padding-block: 0.3rem;
  }

  th {
    font-weight: inherit;
  }

  .name {
    width: 100%;
    min-width: 6rem;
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

  .ranks {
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
    padding: 0.1rem;
    font-size: 0.75rem;
    vertical-align: middle;
    border-radius: 0.3rem;
  }

  button:hover {
    color: var(--accent);
  }

  .mode {
    text-align: left;
  }

  .buttons {
    padding-left: 0;
  }

  .narrow .spare,
  .narrower tr > :nth-last-child(2),
  .narrowest .accuracy {
    display: none;
  }

  .narrower :is(.mode, .ranks) {
    white-space: normal;
  }

  .narrower :is(th, td) {
    padding-inline: 0.35rem;
  }
</style>
