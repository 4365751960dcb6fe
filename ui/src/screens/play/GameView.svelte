<!-- @component A game with its hold, queue and figures, filling its positioned parent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import { ROWS_ABOVE } from '../../board/geometry';
  import PieceIcon from '../../board/PieceIcon.svelte';
  import { colourLevel, isShown } from '../../classic';
  import Stat from '../../controls/Stat.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import Callout from './Callout.svelte';
  import DasMeter from './DasMeter.svelte';
  import FinesseCue from './FinesseCue.svelte';
  import { readouts } from './readouts';

  interface Props {
    game: View;
    bestSplits?: number[];
    /** One of the two boards of a versus game. A robot's is the rival's, and has no afterglow, whose frames would delay keys. */
    side?: 'own' | 'rival';
    /** Whether both boards have topped out at once. */
    isDrawn?: boolean;
  }
  const { game, bestSplits = [], side, isDrawn = false }: Props = $props();
  const { field, phase, category } = $derived(game);
  const train = $derived(game.practice?.train);
  /** In the clock's own steps, so that a key does not work out the figures again. */
  const ms = $derived(game.ms - (game.ms % 100));
  const figures = $derived(
    readouts(game, ms, app.nextGame(category.mode).ranking === 'time', bestSplits, app.settings),
  );
  const level = $derived(colourLevel(game, app.settings));

  /** Counts seeks, undos and restarts, after which what was said of the last piece is untrue. */
  let jumps = $state(0);
  let piecesSeen: number | undefined;
  $effect.pre(() => {
    const { pieces } = game.tally;
    const hasLocked = untrack(() => game.effects.some(({ kind }) => kind === 'locked'));
    if (pieces !== piecesSeen && !hasLocked) jumps = untrack(() => jumps) + 1;
    piecesSeen = pieces;
  });

  let charged = 0;
  /** The rows of the surge that the latest piece has released. */
  const surge = $derived.by(() => {
    const released = game.effects.length > 0 && game.stats.surge === 0 ? charged : 0;
    charged = game.stats.surge;
    return released;
  });

  let width = $state(0);
  let height = $state(0);
  let sideWidth = $state(0);
  let queueHeight = $state(0);
  let cellSize = $state(0);
  const room = $derived({ width: width - 2 * sideWidth, height });
  /** What stands beside the board is sized in em. It shrinks, by whole pixels, in a small room. */
  const mostEm = $derived(
    Math.floor(side ? Math.min(height / 20, width / 24) : Math.min(height / 32, width / 44)),
  );
  const mostSideWidth = $derived(`${Math.floor(width * (side ? 0.28 : 0.24))}px`);
  const headroom = $derived(`min(${ROWS_ABOVE * cellSize}px, 6em)`);
  const iconCell = $derived(Math.min(sideWidth / (side ? 6 : 8.5), height / 25));
  /** A piece is two cells high, and half a cell apart from the next. */
  const queueCell = $derived(Math.min(iconCell, queueHeight / (2.5 * game.previews)));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class={['table', side]} style:font-size="min(1rem, {mostEm}px)">
    <section
      class="side left"
      style:margin-top={headroom}
      style:max-width={mostSideWidth}
      bind:offsetWidth={sideWidth}
    >
      {#if game.has_hold}
        <h2 class="label">{text.play.hold}</h2>
        <PieceIcon figure={field.hold} spent={field.hold_used} cellSize={iconCell} align="right" />
      {/if}
      {#if game.counted}
        <h2 class="label">{text.play.counts}</h2>
        <dl class="counts">
          {#each game.counted as figure, index (figure.shape)}
            <dt><PieceIcon {figure} {level} cellSize={iconCell / 2} align="right" /></dt>
            <dd>{game.stats.shapes[index]}</dd>
          {/each}
        </dl>
      {:else}
        {#key jumps}
          <Callout effects={game.effects} {surge} />
        {/key}
      {/if}
      <div class="stats">
        {#each figures.left as figure (figure.label)}
          <Stat {...figure} />
        {/each}
      </div>
    </section>

    <div class="well">
      <Board
        size={category}
        {field}
        {room}
        {level}
        {surge}
        effects={side === 'rival' ? undefined : game.effects}
        outlines={train?.exercise?.kind === 'opener' ? train.exercise.outlines : undefined}
        ghost={side === 'rival' ? 0 : app.settings.ghost}
        bind:cellSize
      />
      {#if app.settings.finesse_cue && side !== 'rival'}
        {#key jumps}
          <FinesseCue effects={game.effects} />
        {/key}
      {/if}
      {#if field.waiting > 0}
        <div
          class="waiting"
          role="img"
          aria-label={text.play.waiting({ rows: field.waiting })}
          style:height="{Math.min(field.waiting, category.height) * cellSize}px"
        ></div>
      {/if}
      {#if phase.kind === 'countdown'}
        {#key phase.beat}
          <p class="beat" role="timer">{phase.beat}</p>
        {/key}
      {:else if phase.kind === 'between_rounds'}
        {#if phase.won}
          <p class="chip winner" role="status">{text.versus.roundWon}</p>
        {:else if isDrawn}
          <p class="chip" role="status">{text.versus.roundDrawn}</p>
        {/if}
      {:else if phase.kind === 'playing' && phase.restarting && side !== 'rival'}
        <p class="chip restarting" role="status">{text.play.keepHolding}</p>
      {:else if field.hint &&
        field.hint.shape !== field.piece?.shape &&
        !game.practice?.puzzle?.judgement &&
        !train?.is_waiting}
        <p class="chip hold-first" role="status">{text.robot.holdFirst}</p>
      {/if}
    </div>

    <section class="side" style:margin-top={headroom} style:max-width={mostSideWidth}>
      {#if game.previews > 0}
        <h2 class="label">{text.play.next}</h2>
      {/if}
      <div class="queue" style:gap="{queueCell / 2}px" bind:clientHeight={queueHeight}>
        {#each Array(game.previews).keys() as index (index)}
          <PieceIcon figure={field.next[index] ?? null} {level} cellSize={queueCell} align="left" />
        {/each}
      </div>
      <div class="stats">
        {#if game.rule_set === 'classic' && isShown(app.settings, 'das_meter')}
          <DasMeter charge={game.stats.classic.charge[0]} full={game.stats.classic.charge[1]} />
        {/if}
        {#each figures.right as figure (figure.label)}
          <Stat {...figure} />
        {/each}
      </div>
    </section>
  </div>
</div>

<style>
  .room {
    position: absolute;
    inset: 0 0.5rem;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .table {
    display: flex;
    align-items: flex-end;
    min-height: min(100%, 32em);
  }

  /* The board gives the height, and the queue and the callout make do with what is left of it. */
  .side {
    display: flex;
    flex-direction: column;
    align-self: stretch;
    gap: 0.75em;
    width: 11.5rem;
    padding-left: 1.2em;
    contain: size;
  }

  .side :global(.label) {
    font-size: max(0.75em, 0.55rem);
    overflow-wrap: anywhere;
  }

  .queue {
    display: grid;
    flex: 1;
    align-content: start;
    min-height: 0;
  }

  .left {
    align-items: flex-end;
    padding: 0 1.2em 0 0;
    text-align: right;
  }

  .stats {
    display: grid;
    gap: 0.65em;
    margin-top: auto;
    padding-top: 0.4em;
    align-self: stretch;
  }

  /* Or WebKit would lay out and paint the whole table, board and all, for each new digit. */
  .stats :global(dd) {
    height: 1.15em;
    font-size: 1.8em;
    contain: size layout;
  }

  .stats :global(.minor dd) {
    font-size: 1.25em;
  }

  .counts {
    display: grid;
    grid-template-columns: auto minmax(1.8em, auto);
    align-items: center;
    gap: 0.4em 0.6em;
    font-weight: 600;
  }

  .well {
    position: relative;
  }

  .waiting {
    position: absolute;
    right: calc(100% + 0.2rem);
    bottom: 2px;
    width: 0.35rem;
    border-radius: 0.2rem;
    background: var(--danger);
  }

  .well p {
    position: absolute;
    top: 45%;
    left: 50%;
    white-space: nowrap;
    transform: translate(-50%, -50%);
  }

  .beat {
    /* The well is dark in every theme. */
    color: #ff8a3d;
    font-size: 6em;
    font-weight: 750;
    animation: beat 0.6s ease-in forwards;
  }

  .chip {
    padding: 0.6rem 1rem;
    border-radius: 0.5rem;
    background: var(--raised);
    font-weight: 600;
  }

  .winner {
    background: var(--accent);
    color: var(--page);
    font-size: 1.2rem;
  }

  .well .hold-first {
    top: 30%;
    padding: 0.3rem 0.7rem;
    border: 1px solid var(--text);
  }

  .restarting {
    background:
      linear-gradient(var(--accent), var(--accent)) bottom left / 0 0.2rem no-repeat,
      var(--raised);
    animation: fill 0.5s linear forwards;
  }

  :global([data-still]) .beat {
    animation: none;
  }

  @keyframes beat {
    to {
      opacity: 0.3;
    }
  }

  @keyframes fill {
    to {
      background-size: 100% 0.2rem;
    }
  }

  @media (orientation: portrait) {
    .side {
      width: 8.6rem;
    }
  }

  :is(.own, .rival) .side {
    width: 6.6rem;
    padding-inline: 0.8em 0;
  }

  :is(.own, .rival) .stats :global(dd) {
    font-size: 1.2em;
  }

  :is(.own, .rival) .left {
    padding-inline: 0 0.8em;
  }

  @media (orientation: portrait) {
    .table.rival .side {
      display: none;
    }
  }
</style>
