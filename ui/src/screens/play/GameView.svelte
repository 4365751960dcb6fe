<!-- @component A game with its hold, queue and figures, filling its positioned parent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import { ROWS_ABOVE } from '../../board/geometry';
  import PieceIcon from '../../board/PieceIcon.svelte';
  import Stat from '../../controls/Stat.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import Callout from './Callout.svelte';
  import FinesseCue from './FinesseCue.svelte';
  import { readouts } from './readouts';

  interface Props {
    game: View;
    bestSplits?: number[];
    /** One of the two boards of a versus game. The rival's has no afterglow, whose frames would delay keys. */
    side?: 'own' | 'rival';
    /** Whether both boards have topped out at once. */
    isDrawn?: boolean;
  }
  const { game, bestSplits = [], side, isDrawn = false }: Props = $props();
  const { field, phase, category } = $derived(game);
  /** In the clock's own steps, so that a key does not work out the figures again. */
  const ms = $derived(game.ms - (game.ms % 100));
  const figures = $derived(
    readouts(game, ms, app.nextGame(category.mode).ranking === 'time', bestSplits),
  );

  /** Counts seeks, undos and restarts, after which what was said of the last piece is untrue. */
  let jumps = $state(0);
  let piecesSeen: number | undefined;
  $effect.pre(() => {
    const { pieces } = game.tally;
    const hasLocked = untrack(() => game.effects.some(({ kind }) => kind === 'locked'));
    if (pieces !== piecesSeen && !hasLocked) jumps = untrack(() => jumps) + 1;
    piecesSeen = pieces;
  });

  let width = $state(0);
  let height = $state(0);
  let sideWidth = $state(0);
  let cellSize = $state(0);
  const room = $derived({ width: width - 2 * sideWidth, height });
  const headroom = $derived(`min(${ROWS_ABOVE * cellSize}px, 6rem)`);
  const iconCell = $derived(sideWidth / (side ? 6 : 8.5));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class={['table', side]}>
    <section class="side left" style:margin-top={headroom} bind:offsetWidth={sideWidth}>
      {#if game.has_hold}
        <h2 class="label">{text.play.hold}</h2>
        <PieceIcon figure={field.hold} spent={field.hold_used} cellSize={iconCell} align="right" />
      {/if}
      {#if game.counted}
        <h2 class="label">{text.play.counts}</h2>
        <dl class="counts">
          {#each game.counted as figure, index (figure.shape)}
            <dt><PieceIcon {figure} cellSize={iconCell / 2} align="right" /></dt>
            <dd>{game.stats.shapes[index]}</dd>
          {/each}
        </dl>
      {:else}
        {#key jumps}
          <Callout effects={game.effects} />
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
        effects={side === 'rival' ? undefined : game.effects}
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
          aria-label={text.play.waiting(field.waiting)}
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
        !game.practice?.puzzle?.judgement}
        <p class="chip hold-first" role="status">{text.robot.holdFirst}</p>
      {/if}
    </div>

    <section class="side" style:margin-top={headroom}>
      {#if game.previews > 0}
        <h2 class="label">{text.play.next}</h2>
      {/if}
      {#each Array(game.previews).keys() as index (index)}
        <PieceIcon figure={field.next[index] ?? null} cellSize={iconCell} align="left" />
      {/each}
      <div class="stats">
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
    inset: 0 0.5rem 1.8rem;
    display: grid;
    place-content: center;
  }

  .table {
    display: flex;
    align-items: flex-end;
  }

  .side {
    font-size: 1.8rem;
    display: flex;
    flex-direction: column;
    align-self: stretch;
    gap: 0.75rem;
    width: min(11.5rem, 22vw);
    padding-left: 1.4rem;
  }

  .left {
    align-items: flex-end;
    padding: 0 1.4rem 0 0;
    text-align: right;
  }

  .stats {
    display: grid;
    gap: 0.65rem;
    margin-top: auto;
    padding-top: 0.4rem;
    align-self: stretch;
  }

  /* Or WebKit would lay out and paint the whole table, board and all, for each new digit. */
  .stats :global(dd) {
    height: 1.15em;
    contain: size layout;
  }

  .counts {
    display: grid;
    grid-template-columns: auto minmax(1.8rem, auto);
    align-items: center;
    gap: 0.55rem 0.6rem;
    font-size: 1rem;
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
    font-size: 6rem;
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
      font-size: 1.45rem;
      width: 8.2rem;
      padding-inline: 0.8rem 0;
    }

    .left {
      padding-inline: 0 0.8rem;
    }
  }

  :is(.own, .rival) .side {
    font-size: 1.2rem;
    width: 6.6rem;
    padding-inline: 0.8rem 0;
  }

  :is(.own, .rival) .left {
    padding-inline: 0 0.8rem;
  }

  @media (orientation: portrait) {
    .table.rival .side {
      display: none;
    }
  }
</style>
