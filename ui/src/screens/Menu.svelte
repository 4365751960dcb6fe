<script lang="ts" module>
  import type { Mode } from '../bindings';

  let lastMode: Mode = 'marathon';
</script>

<script lang="ts">
  import type { Category, Table } from '../bindings';
  import Board from '../board/Board.svelte';
  import { tableOf } from '../category';
  import MenuItem from '../controls/MenuItem.svelte';
  import Split from '../controls/Split.svelte';
  import { backend } from '../ipc';
  import { app, type Page } from '../state.svelte';
  import { text } from '../text';
  import { COVER } from './cover';

  const PAGES: Page[] = ['scores', 'settings', 'help'];

  let tables: Table[] = $state.raw([]);
  void backend.scoreTables().then((stored) => (tables = stored));

  let lit: Category | undefined = $state.raw();
  const [firstMode, cameFrom] = [lastMode, app.cameFrom];

  function detail(category: Category): string {
    const best = tableOf(tables, category)?.entries[0];
    return [text.goal(category), ...(best ? [text.menu.best(best.score)] : [])].join(' · ');
  }

  function start(mode: Mode): void {
    lastMode = mode;
    void backend.newGame(mode);
  }
</script>

<Split caption="">
  <h1>{text.title[0]}<span>{text.title[1]}</span></h1>
  <nav>
    {#each app.preferences.categories as category (category.mode)}
      <MenuItem
        label={text.modes[category.mode].name}
        detail={detail(category)}
        focused={!cameFrom && category.mode === firstMode}
        onfocus={() => (lit = category)}
        onclick={() => start(category.mode)}
      />
    {/each}
    <p class="note">
      {#if lit}
        {text.modes[lit.mode].about}<br>{text.setup(lit)}
      {/if}
    </p>
    {#each PAGES as page (page)}
      <MenuItem
        minor
        label={text.pages[page]}
        focused={cameFrom === page}
        onfocus={() => (lit = undefined)}
        onclick={() => (app.page = page)}
      />
    {/each}
    <MenuItem
      minor
      label={text.menu.quit}
      onfocus={() => (lit = undefined)}
      onclick={backend.quit}
    />
  </nav>

  {#snippet board(room)}
    <Board size={COVER.size} field={COVER.field} ghost={80} {room} />
  {/snippet}
</Split>

<style>
  h1 {
    padding: 0 1.1rem 0.8rem;
    font-size: 3.4rem;
    letter-spacing: -0.035em;
  }

  h1 span {
    color: var(--accent);
  }

  .note {
    height: 4.4rem;
    padding: 0.8rem 1.1rem;
  }
</style>
