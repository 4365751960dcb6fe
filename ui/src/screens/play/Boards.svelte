<!-- @component A game's board or, in versus, both boards under the score. It fills its positioned parent. -->
<script lang="ts">
  import type { ImportLabel, Player, View } from '../../bindings';
  import { text } from '../../text';
  import { opponentAt, robotOf, variant } from '../../text/category';
  import { rounds } from '../../text/format';
  import { shownName } from '../imports/names';
  import Nameplate from '../two-players/Nameplate.svelte';
  import GameView from './GameView.svelte';

  interface Props {
    game: View;
    bestSplits?: number[];
    botName?: string | null;
    /** The player's, in a match of the ladder. */
    rating?: number;
    /** One for each board, if the game comes from another program. */
    imported?: ImportLabel[];
    /** If two people play, whose boards are then alike in every way. */
    players?: [Player, Player] | null;
  }
  const { game, bestSplits, botName, rating, imported = [], players }: Props = $props();
  const [own, rival] = $derived(imported);

  const robot = $derived(
    game.stats.opponent ? robotOf(game.stats.opponent) : opponentAt(game.category.level),
  );

  const isUnwon = (board: View | null): boolean =>
    board?.phase.kind === 'between_rounds' && !board.phase.won;
  const isDrawn = $derived(isUnwon(game) && isUnwon(game.rival));
</script>

{#if game.rival}
  <div class={['versus', players && 'equal']}>
    <header>
      {#if own && rival}
        <p class="own"><bdi>{shownName(own.player)}</bdi></p>
        <p class="label">{text.imports.round({ round: own.round + 1 })}</p>
        <p><bdi>{shownName(rival.player)}</bdi></p>
      {:else}
        {#if players}
          <Nameplate seat={0} player={players[0]} />
        {:else}
          <p class="own">
            {rating ? text.versus.ladder.you({ rating: String(rating) }) : text.versus.you}
          </p>
        {/if}
        <p class="score">
          <strong>{rounds(game.rounds.won, game.rounds.lost)}</strong>
          <span class="label">{variant(game.category)}</span>
        </p>
        {#if players}
          <Nameplate seat={1} player={players[1]} />
        {:else}
          <p><bdi>{botName ?? robot}</bdi></p>
        {/if}
      {/if}
    </header>
    <div><GameView {game} side="own" {isDrawn} /></div>
    <div><GameView game={game.rival} side={players ? 'own' : 'rival'} {isDrawn} /></div>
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

  .equal header {
    gap: 0;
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

  .equal .score {
    padding-inline: 1rem;
  }

  strong {
    color: var(--text);
    font-size: 2rem;
    line-height: 1.1;
  }

  /* Each name stands over the middle of its board. */
  @media (orientation: landscape) {
    .equal header {
      grid-template-columns: minmax(0, 1fr) minmax(9rem, auto) minmax(0, 1fr);
      padding-inline: 4.5rem;
    }
  }

  @media (orientation: portrait) {
    .versus:not(.equal) {
      grid-template-columns: minmax(0, 3fr) minmax(0, 1fr);
    }
  }
</style>
