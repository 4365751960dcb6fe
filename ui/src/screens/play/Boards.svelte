<!-- @component A game's board or, in versus, both boards under the score. It fills its positioned parent. -->
<script lang="ts">
  import type { ImportLabel, View } from '../../bindings';
  import { text } from '../../text';
  import { opponentAt, robotOf, variant } from '../../text/category';
  import { rounds } from '../../text/format';
  import { shownName } from '../imports/names';
  import GameView from './GameView.svelte';

  interface Props {
    game: View;
    bestSplits?: number[];
    botName?: string | null;
    /** The player's, in a match of the ladder. */
    rating?: number;
    /** One for each board, if the game comes from another program. */
    imported?: ImportLabel[];
  }
  const { game, bestSplits, botName, rating, imported = [] }: Props = $props();
  const [own, rival] = $derived(imported);

  const robot = $derived(
    game.stats.opponent ? robotOf(game.stats.opponent) : opponentAt(game.category.level),
  );

  const isUnwon = (board: View | null): boolean =>
    board?.phase.kind === 'between_rounds' && !board.phase.won;
  const isDrawn = $derived(isUnwon(game) && isUnwon(game.rival));
</script>

{#if game.rival}
  <div class="versus">
    <header>
      {#if own && rival}
        <p class="own"><bdi>{shownName(own.player)}</bdi></p>
        <p class="label">{text.imports.round({ round: own.round + 1 })}</p>
        <p><bdi>{shownName(rival.player)}</bdi></p>
      {:else}
        <p class="own">
          {rating ? text.versus.ladder.you({ rating: String(rating) }) : text.versus.you}
        </p>
        <p class="score">
          <strong>{rounds(game.rounds.won, game.rounds.lost)}</strong>
          <span class="label">{variant(game.category)}</span>
        </p>
        <p><bdi>{botName ?? robot}</bdi></p>
      {/if}
    </header>
    <div><GameView {game} side="own" {isDrawn} /></div>
    <div><GameView game={game.rival} side="rival" {isDrawn} /></div>
  </div>
{:else}
  <GameView {game} {bestSplits} />
{/if}

<style>
  .versus {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 38rem));
    justify-content: center;
  }

  .versus > div {
    position: relative;
  }

  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: baseline;
    gap: 1.5rem;
    padding: 0.8rem 1.3rem 0;
    color: var(--muted);
    font-size: 1.1rem;
    font-weight: 600;
  }

  header p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .own {
    text-align: right;
  }

  .score {
    display: grid;
    text-align: center;
  }

  strong {
    color: var(--text);
    font-size: 2rem;
    line-height: 1.1;
  }

  @media (orientation: portrait) {
    .versus {
      grid-template-columns: minmax(0, 3fr) minmax(0, 1fr);
    }
  }
</style>
