<!-- @component One player's game in a round of an import. -->
<script lang="ts">
  import type { LibraryGame } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { backend } from '../../ipc';
  import { attackAMinute, piecesASecond } from '../../rates';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { clock, decimal, share } from '../../text/format';
  import { shownName } from './names';

  interface Props {
    game: LibraryGame;
    /** Once the game has been reviewed. */
    accuracy: number | undefined;
    /** The game that the player most likely came for. */
    isOffered: boolean;
    ondelete: () => void;
  }
  const { game, accuracy, isOffered, ondelete }: Props = $props();

  const words = text.imports;
  const label = (action: string): string =>
    text.scores.ofGame({
      action,
      game: words.game({ name: shownName(game.player), round: game.round + 1 }),
    });
  const hasOpponent = $derived(game.mode === 'league' || game.mode === 'versus');
  const figures = $derived([
    words.pace({ pace: decimal(piecesASecond(game.pieces, game.ms), 2) }),
    hasOpponent
      ? text.versus.shortAttack({ attack: decimal(attackAMinute(game.attack, game.ms), 1) })
      : text.category.lines({ lines: game.lines }),
    clock(game.ms, hasOpponent ? 0 : 3),
  ]);
</script>

<div class="side">
  <div>
    <p>
      <bdi>{shownName(game.player)}</bdi>
      <span class={['note', game.ending]}>{words.endings[game.ending]}</span>
      {#if accuracy !== undefined}
        <span class="note accuracy" title={text.insights.accuracy}>{share(accuracy, 100)}</span>
      {/if}
    </p>
    <p class="note figures">{figures.join(' · ')}</p>
  </div>
  <button
    type="button"
    class={['button small', isOffered && 'primary']}
    aria-label={label(text.review.title)}
    disabled={game.pieces === 0}
    onclick={() => backend.reviewGame(game.id, null, app.snapshot.visit)}
  >
    {text.review.title}
  </button>
  <button
    type="button"
    class="icon"
    aria-label={label(text.scores.watch)}
    title={text.scores.watch}
    onclick={() => backend.watchImported(game.id, app.snapshot.visit)}
  >
    <Icon name="play" />
  </button>
  <button
    type="button"
    class="icon"
    aria-label={label(text.scores.remove)}
    title={text.scores.remove}
    onclick={ondelete}
  >
    <Icon name="remove" />
  </button>
</div>

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 0.4rem;
  }

  p:first-child {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    white-space: nowrap;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  .won {
    color: var(--good);
    font-weight: 650;
  }

  .accuracy {
    margin-inline: auto 0.3rem;
    color: var(--text);
  }

  .figures {
    font-variant-numeric: tabular-nums;
  }

  .icon {
    padding: 0.3rem;
    border-radius: 0.3rem;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .icon:hover {
    color: var(--accent);
  }
</style>
