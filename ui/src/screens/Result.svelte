<script lang="ts">
  import { onMount } from 'svelte';
  import type { Cause, Entry, Standing, View } from '../bindings';
  import Board from '../board/Board.svelte';
  import { tableOf } from '../category';
  import NameField from '../controls/NameField.svelte';
  import ScoreTable from '../controls/ScoreTable.svelte';
  import Split from '../controls/Split.svelte';
  import Stat from '../controls/Stat.svelte';
  import { clock, count, perSecond } from '../format';
  import { keyLabel } from '../input/bindings';
  import { isTyping } from '../input/browser-habits';
  import { focusIf } from '../input/navigation';
  import { actionOf } from '../input/play-keys';
  import { backend } from '../ipc';
  import { app } from '../state.svelte';
  import { text } from '../text';

  const { game, cause, standing }: { game: View; cause: Cause; standing: Standing | null } =
    $props();
  const { tally, category } = $derived(game);

  /** Keys that were meant for the game must not close its result. */
  const DEAF_MS = 500;
  const SHOWN_PLACES = 5;

  let listening = $state(app.cameFrom !== null);
  let leaders: Entry[] = $state([]);
  let againButton: HTMLButtonElement;
  const wantsName = app.settings.name === '' && app.cameFrom === null;

  onMount(() => {
    void backend.scoreTables().then((tables) => {
      leaders = tableOf(tables, category)?.entries.slice(0, SHOWN_PLACES) ?? [];
    });
    const timer = setTimeout(() => (listening = true), DEAF_MS);
    return () => clearTimeout(timer);
  });

  const verdict = $derived.by(() => {
    if (!standing) return text.result.unsaved;
    if (standing.place === null) return text.result.unranked;
    if (standing.best_other === null) return text.result.firstScore;
    if (standing.place === 1) return text.result.beats(tally.score - standing.best_other);
    return text.result.place(standing.place, standing.best_other);
  });

  const playAgain = (): Promise<void> => backend.newGame(category.mode);

  function rename(name: string): void {
    if (!standing) return;
    void backend.renameScore(standing.id, name);
    for (const entry of leaders) if (entry.id === standing.id) entry.name = name;
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const action = isTyping() ? undefined : actionOf(event, app.settings.keys);
    const restarts = action === 'restart';
    const leaves = event.code === 'Escape';
    // However late it comes, a hard drop on Space must not press "Play again".
    const isLateDrop = action === 'hard' && event.code === 'Space';
    if (listening && !restarts && !leaves && !isLateDrop) return;
    if (!event.metaKey && !event.altKey) event.preventDefault();
    event.stopPropagation();
    if (!listening || event.repeat) return;
    if (restarts) void playAgain();
    else if (leaves) void backend.leaveGame();
  }
</script>

<svelte:window {onkeydowncapture} />

<Split caption={text.setup(category)}>
  <header>
    <p class="label">{text.modeAndGoal(category)}</p>
    <h1>{text.result.titles[cause]}</h1>
    <p class="note">{text.result.causes[cause]}</p>
  </header>
  <div>
    <p class="row score">
      <strong>{count(tally.score)}</strong>
      {#if standing?.place === 1}
        <span class="badge">{text.result.newBest}</span>
      {/if}
    </p>
    <p>{verdict}</p>
  </div>
  <div class="card">
    <div class="row spread">
      <Stat label={text.stats.lines} value={tally.lines} />
      <Stat label={text.stats.level} value={game.level} />
      <Stat label={text.stats.time} value={clock(game.ms)} />
      <Stat label={text.stats.pieces} value={count(tally.pieces)} />
      <Stat label={text.stats.pace} value={perSecond(tally.pieces, game.ms)} />
    </div>
  </div>
  {#if standing}
    <div class="card">
      <NameField
        focused={listening && wantsName && standing.place !== null}
        onchange={rename}
        onenter={() => againButton.focus()}
      />
      {#if leaders.length > 0}
        <ScoreTable entries={leaders} />
      {/if}
    </div>
  {/if}
  <div class="row">
    <button
      bind:this={againButton}
      type="button"
      class="button primary"
      onclick={playAgain}
      {@attach focusIf(listening && !(wantsName && standing?.place))}
    >
      {text.result.again}
    </button>
    <button type="button" class="button" onclick={() => (app.page = 'scores')}>
      {text.pages.scores}
    </button>
    <button type="button" class="button" onclick={backend.leaveGame}>{text.result.menu}</button>
  </div>
  <p class="row note">
    {#each app.settings.keys.restart.slice(0, 1) as code (code)}
      <kbd>{keyLabel(code)}</kbd>{text.hints.again}
    {/each}
    <kbd>{keyLabel('Escape')}</kbd>{text.hints.menu}
  </p>

  {#snippet board(room)}
    <Board size={category} field={game.field} {room} />
  {/snippet}
</Split>

<style>
  .score {
    gap: 1rem;
  }

  strong {
    font-size: 3.6rem;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
</style>
