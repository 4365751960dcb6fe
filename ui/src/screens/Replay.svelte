<script lang="ts">
  import type { ReplayView } from '../bindings';
  import Back from '../controls/Back.svelte';
  import Choice from '../controls/Choice.svelte';
  import Icon from '../controls/Icon.svelte';
  import KeyNote from '../controls/KeyNote.svelte';
  import { filledTo } from '../controls/track';
  import { takeShortcuts } from '../input/screen-keys';
  import { backend } from '../ipc';
  import { text } from '../text';
  import { modeAndGoal, setupOf } from '../text/category';
  import { clock, ratio } from '../text/format';
  import type { ButtonAction } from '../text/keys';
  import { importTitle, shownName } from './imports/names';
  import { isOffered } from './play/actions';
  import Boards from './play/Boards.svelte';
  import ReviewButtons from './two-players/ReviewButtons.svelte';

  const { replay }: { replay: ReplayView } = $props();
  const { game, imported, players } = $derived(replay);
  const [label] = $derived(imported);

  /** In quarters of real time. */
  const SPEEDS = [1, 2, 4, 8, 16, 32];
  const KEYS: ButtonAction[] = ['left', 'right', 'soft', 'hard', 'ccw', 'cw', 'flip', 'hold'];
  const JUMP_MS = 10_000;
  const words = text.replay;

  let exported: string | null = $state(null);

  const toggle = (): Promise<void> => backend.controlReplay({ play: !replay.playing });
  const step = (forward: boolean): Promise<void> => backend.controlReplay({ step: { forward } });
  const seek = (ms: number): Promise<void> => backend.controlReplay({ seek_ms: Math.max(0, ms) });
  const setSpeed = (speed: number): Promise<void> => backend.controlReplay({ speed });
  const shiftSpeed = (by: number): Promise<void> =>
    setSpeed(SPEEDS[SPEEDS.indexOf(replay.speed_in_quarters) + by] ?? replay.speed_in_quarters);

  takeShortcuts({
    Space: toggle,
    ArrowLeft: () => step(false),
    ArrowRight: () => step(true),
    Comma: () => backend.stepKey(false),
    Period: () => backend.stepKey(true),
    ArrowUp: () => shiftSpeed(1),
    ArrowDown: () => shiftSpeed(-1),
    PageUp: () => seek(game.ms - JUMP_MS),
    PageDown: () => seek(game.ms + JUMP_MS),
    Home: () => seek(0),
    KeyE: save,
    KeyV: backend.review,
    KeyP: backend.playFromHere,
    End: () => seek(replay.total_ms),
  });

  async function save(): Promise<void> {
    if (label) return;
    exported = await backend.exportReplay(words.fileKind, `ferromino-${game.category.mode}`);
  }
</script>

<main>
  <header class="row spread">
    <div>
      <h1>{words.title}</h1>
      {#if label}
        <p class="note">
          {importTitle(label.source, label.kind)}<br><bdi>{shownName(label.player)}</bdi>
        </p>
      {:else}
        <p class="note">{modeAndGoal(game.category)}<br>{setupOf(game)}</p>
      {/if}
    </div>
    <Back onclick={backend.back} />
  </header>
  <div class="game"><Boards {game} {imported} {players} /></div>

  <div class="card">
    <div class="row">
      <button
        type="button"
        class="button small"
        aria-label={words.stepBack}
        onclick={() => step(false)}
      >
        <Icon name="previous" />
      </button>
      <button
        type="button"
        class="button small primary"
        aria-label={replay.playing ? words.pause : words.play}
        onclick={toggle}
      >
        <Icon name={replay.playing ? 'pause' : 'play'} />
      </button>
      <button
        type="button"
        class="button small"
        aria-label={words.stepOn}
        onclick={() => step(true)}
      >
        <Icon name="next" />
      </button>
      <input
        type="range"
        aria-label={words.position}
        max={replay.total_ms}
        value={game.ms}
        style:background-size={filledTo(ratio(game.ms, replay.total_ms))}
        oninput={(event) => seek(event.currentTarget.valueAsNumber)}
      >
      <p class="note position">
        {clock(game.ms)} / {clock(replay.total_ms)}<br>{words.piece({
          placed: game.tally.pieces,
          total: replay.total_pieces,
        })}
      </p>
    </div>
    <div class="row spread">
      <ul class="row keys" aria-label={words.keys}>
        {#each KEYS.filter((action) => isOffered(action, game)) as action (action)}
          <li class={{ down: replay.keys.includes(action) }} title={text.actions[action]}>
            <Icon name={action} />
          </li>
        {/each}
      </ul>
      <Choice
        tabs
        label={words.speed}
        values={SPEEDS}
        names={SPEEDS.map((quarters) => words.times({ factor: quarters / 4 }))}
        value={replay.speed_in_quarters}
        onchange={setSpeed}
      />
      <div class="row">
        {#if players}
          <ReviewButtons small {players} />
        {:else}
          <button type="button" class="button small" onclick={backend.review}>
            {text.review.title}
          </button>
        {/if}
        <button type="button" class="button small" onclick={backend.playFromHere}>
          {text.review.playFromHere}
        </button>
        {#if !label}
          <button type="button" class="button small" onclick={save}>{words.export}</button>
        {/if}
      </div>
    </div>
    <p class="row note" role="status">
      {#if !replay.verified}
        <span class="mismatch">{words.mismatch}</span>
      {:else if exported}
        {text.savedAs({ file: exported })}
      {:else}
        <KeyNote codes={['Space']} does={words.hints.play} />
        <KeyNote codes={['ArrowLeft', 'ArrowRight']} does={words.hints.step} />
        <KeyNote codes={['Comma', 'Period']} does={words.hints.key} />
        <KeyNote codes={['ArrowUp', 'ArrowDown']} does={words.hints.speed} />
        <KeyNote codes={['PageUp', 'PageDown']} does={words.hints.jump} />
        {#if !label}
          <KeyNote codes={['KeyE']} does={words.hints.export} />
        {/if}
        <KeyNote codes={['KeyV']} does={text.hints.review} />
        <KeyNote codes={['KeyP']} does={words.hints.playFromHere} />
      {/if}
    </p>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  header {
    flex-wrap: nowrap;
    padding: 0.6rem 1.3rem 0;
  }

  header div {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  header div,
  header p {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: 1.3rem;
  }

  .game {
    position: relative;
    margin-bottom: 0.6rem;
  }

  .card {
    width: min(100% - 1rem, 56rem);
    margin: 0 auto 0.8rem;
    padding-block: 0.6rem;
  }

  input {
    flex: 1;
    width: 4rem;
  }

  .position {
    min-width: 8.5rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .keys {
    gap: 0.2rem;
    list-style: none;
  }

  li {
    padding: 0.3rem;
    border-radius: 0.35rem;
    color: var(--muted);
    font-size: 0.8rem;
  }

  .down {
    background: var(--text);
    color: var(--page);
  }

  .mismatch {
    color: var(--danger);
  }
</style>
