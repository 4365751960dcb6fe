<script lang="ts">
  import type { Component } from 'svelte';
  import Choice from '../../controls/Choice.svelte';
  import PageHeader from '../../controls/PageHeader.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import ExtrasTab from './ExtrasTab.svelte';
  import GameTab from './GameTab.svelte';
  import HandlingTab from './HandlingTab.svelte';
  import KeysTab from './KeysTab.svelte';
  import LookTab from './LookTab.svelte';
  import WithTrial from './WithTrial.svelte';

  type Tab = keyof typeof text.settings.tabs;
  const TABS: Record<Tab, Component> = {
    game: GameTab,
    handling: HandlingTab,
    extras: ExtrasTab,
    keys: KeysTab,
    look: LookTab,
  };

  let tab: Tab = $state('game');
  const Shown = $derived(TABS[tab]);
  const { game, outdated } = $derived(app.snapshot);
</script>

<WithTrial mode="zen">
  <PageHeader page="settings" />
  <Choice
    tabs
    focused
    label={text.settings.sections}
    values={Object.keys(TABS) as Tab[]}
    names={Object.values(text.settings.tabs)}
    value={tab}
    onchange={(chosen) => (tab = chosen)}
  />
  <Shown />
  {#if game && outdated && tab === 'game'}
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
</WithTrial>

<style>
  .next-game {
    padding: 0.55rem 1.1rem;
    border: 1px solid var(--accent);
    border-radius: 0.75rem;
    background: var(--card);
  }
</style>
