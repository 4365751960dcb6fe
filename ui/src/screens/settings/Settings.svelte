<script lang="ts">
  import { type Component, onMount } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { nextCategory, sameCategory } from '../../category';
  import Choice from '../../controls/Choice.svelte';
  import PageHeader from '../../controls/PageHeader.svelte';
  import Split from '../../controls/Split.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import GameTab from './GameTab.svelte';
  import HandlingTab from './HandlingTab.svelte';
  import KeysTab from './KeysTab.svelte';
  import LookTab from './LookTab.svelte';

  type Tab = keyof typeof text.settings.tabs;
  const TABS: Record<Tab, Component> = {
    game: GameTab,
    handling: HandlingTab,
    keys: KeysTab,
    look: LookTab,
  };

  let tab: Tab = $state('game');
  const Shown = $derived(TABS[tab]);
  const { game, trial } = $derived(app.snapshot);
  const gameIsOutdated = $derived(
    game !== null &&
      (!sameCategory(game.category, nextCategory(app.preferences.categories, game.category.mode)) ||
        game.kicks !== app.settings.kicks),
  );

  onMount(() => {
    void backend.setTrial(true);
    return () => {
      app.tryingOut = false;
      void backend.setTrial(false);
    };
  });
</script>

<Split fromTop caption={app.tryingOut ? text.settings.trying : text.settings.preview}>
  <PageHeader page="settings" />
  <Choice
    tabs
    label={text.settings.sections}
    values={Object.keys(TABS) as Tab[]}
    names={Object.values(text.settings.tabs)}
    value={tab}
    onchange={(chosen) => (tab = chosen)}
  />
  <Shown />
  {#if game && gameIsOutdated}
    <div class="row spread next-game" role="status">
      {text.settings.nextGame}
      <button
        type="button"
        class="button small primary"
        onclick={() => backend.newGame(game.category.mode)}
      >
        {text.settings.restartNow}
      </button>
    </div>
  {/if}

  {#snippet board(room)}
    {#if trial}
      <Board
        size={trial.category}
        field={trial.field}
        effects={trial.effects}
        ghost={app.settings.ghost}
        {room}
      />
    {/if}
  {/snippet}
</Split>

<style>
  .next-game {
    position: sticky;
    bottom: 0;
    padding: 0.55rem 1.1rem;
    border: 1px solid var(--accent);
    border-radius: 0.75rem;
    background: var(--card);
  }
</style>
