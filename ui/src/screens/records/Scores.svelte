<script lang="ts">
  import type { Category } from '../../bindings';
  import { hasTwoPlayers, sameCategory } from '../../category';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import Browser from './Browser.svelte';
  import GameTable from './GameTable.svelte';

  const modes = app.preferences.next_games
    .filter((game) => game.ranking)
    .map((game) => game.category.mode);
  const justPlayed = app.game && modes.includes(app.game.category.mode) ? app.game.category : null;

  /** The table that a mode opens at. It is listed even if it is empty. */
  let home: Category = $state.raw(justPlayed ?? app.nextGame('marathon').category);
  let shown: Category = $derived(home);
  const played = stored(() => backend.categories(home.mode));
  const table = stored(() => backend.scoreTable(shown));
  const others = $derived(
    (played.current ?? []).filter(
      (other) => other.mode === home.mode && !sameCategory(other, home) && !hasTwoPlayers(other),
    ),
  );
</script>

<Browser
  page="scores"
  {modes}
  mode={home.mode}
  categories={[home, ...others]}
  category={shown}
  onmode={(mode) => (home = app.nextGame(mode).category)}
  oncategory={(category) => (shown = category ?? home)}
>
  <div class="card list">
    {#if table.current?.length}
      <GameTable kind="top" entries={table.current} />
    {:else if table.current}
      <p class="note">{text.scores.empty}</p>
    {/if}
  </div>
</Browser>
