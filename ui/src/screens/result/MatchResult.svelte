<!-- @component The end of a match between two people. It has no shortcuts of its own, because both may still be playing. -->
<script lang="ts">
  import type { Cause, Player, Standing, View } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Split from '../../controls/Split.svelte';
  import { focusIf } from '../../input/navigation';
  import { SEATS } from '../../input/pad-seats.svelte';
  import { backend } from '../../ipc';
  import { shows } from '../../motion';
  import { attackAMinute, piecesASecond } from '../../rates';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { modeAndGoal, setupOf } from '../../text/category';
  import { count, decimal, rounds, share } from '../../text/format';
  import { playerName } from '../two-players/players';
  import ReviewButtons from '../two-players/ReviewButtons.svelte';
  import Tally from '../two-players/Tally.svelte';
  import Celebration from './Celebration.svelte';

  interface Props {
    game: View;
    cause: Cause;
    players: [Player, Player];
    standing: Standing | null;
  }
  const { game, cause, players, standing }: Props = $props();

  const boards: [View, View] = $derived([game, game.rival ?? game]);
  const winner = $derived(SEATS.find((seat) => cause === (seat === 0 ? 'won' : 'lost')));
  const shown = $derived(winner ?? 0);
  const shownName = $derived(playerName(shown, players[shown]));
  /** False on coming back from its replay or a review. */
  const hasJustEnded = app.scope === 'deaf';

  /** Each is a label and the two players' figures. */
  const rows = $derived.by(() => {
    const words = text.stats;
    const rows = [
      [words.lines, ...boards.map(({ tally }) => count(tally.lines))],
      [words.pace, ...boards.map(({ tally, ms }) => decimal(piecesASecond(tally.pieces, ms), 2))],
      [
        words.attackAMinute,
        ...boards.map(({ tally, ms }) => decimal(attackAMinute(tally.attack, ms), 1)),
      ],
    ];
    const percents = players.map(({ handicap }) => handicap.attack_percent);
    if (percents.some((percent) => percent < 100))
      rows.push([text.twoPlayers.attack, ...percents.map((percent) => share(percent, 100))]);
    const garbage = players.map(({ handicap }) => handicap.garbage_rows);
    if (garbage.some((amount) => amount > 0))
      rows.push([text.twoPlayers.garbage, ...garbage.map((amount) => count(amount))]);
    return rows;
  });
</script>

<Split caption={setupOf(game)}>
  <header>
    <p class="label">{modeAndGoal(game.category)}</p>
    <h1>
      {winner === undefined
        ? text.result.titles.retired
        : text.twoPlayers.wins({ name: shownName })}
    </h1>
  </header>
  <div>
    <p class="headline">{rounds(game.rounds.won, game.rounds.lost)}</p>
    <Tally {players} />
  </div>
  <div class="card">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each SEATS as seat (seat)}
            <th scope="col"><bdi>{playerName(seat, players[seat])}</bdi></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as [label, ...figures] (label)}
          <tr>
            <th scope="row" class="note">{label}</th>
            {#each figures as figure, seat (seat)}
              <td>{figure}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row" inert={app.scope === 'deaf'}>
    <button
      type="button"
      class="button primary"
      onclick={backend.playAgain}
      {@attach focusIf(app.scope === 'result')}
    >
      {text.result.again}
    </button>
    {#if standing}
      <button
        type="button"
        class="button"
        onclick={() => backend.watchGame(standing.id, app.snapshot.visit)}
      >
        {text.result.watch}
      </button>
    {/if}
    <button type="button" class="button" onclick={backend.leaveGame}>{text.result.menu}</button>
  </div>
  <div class="row" inert={app.scope === 'deaf'}>
    <ReviewButtons {players} pieces={boards.map(({ tally }) => tally.pieces)} />
  </div>
  <p class="note">{standing ? text.twoPlayers.unranked : text.result.unsaved}</p>

  {#snippet board(room)}
    <Board size={game.category} field={boards[shown].field} {room} />
    {#if winner !== undefined && hasJustEnded && shows('celebration')}
      <Celebration size={2 + Math.floor((game.category.goal ?? 1) / 2)} />
    {/if}
  {/snippet}
</Split>

<style>
  h1 {
    overflow-wrap: anywhere;
  }

  .headline {
    font-size: 3.2rem;
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }

  table {
    width: 100%;
    border-spacing: 0.4rem;
    table-layout: fixed;
  }

  thead th {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  tbody th {
    font-weight: 400;
    text-align: left;
  }

  td {
    font-size: 1.25rem;
    font-weight: 700;
    text-align: center;
  }
</style>
