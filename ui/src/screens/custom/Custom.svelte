<script lang="ts">
  import type { Component } from 'svelte';
  import Choice from '../../controls/Choice.svelte';
  import PageHeader from '../../controls/PageHeader.svelte';
  import { focusIf } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import WithTrial from '../settings/WithTrial.svelte';
  import BoardTab from './BoardTab.svelte';
  import PresetsTab from './PresetsTab.svelte';
  import RulesTab from './RulesTab.svelte';
  import SpeedTab from './SpeedTab.svelte';

  type Tab = keyof typeof text.custom.tabs;
  const TABS: Record<Tab, Component> = {
    rules: RulesTab,
    speed: SpeedTab,
    board: BoardTab,
    presets: PresetsTab,
  };

  let tab: Tab = $state('rules');
  const Shown = $derived(TABS[tab]);
</script>

<WithTrial mode="custom">
  <PageHeader page="custom" />
  <button
    type="button"
    class="button primary"
    onclick={() => backend.newGame('custom')}
    {@attach focusIf(true)}
  >
    {text.custom.play}
  </button>
  <Choice
    tabs
    label={text.settings.sections}
    values={Object.keys(TABS) as Tab[]}
    names={Object.values(text.custom.tabs)}
    value={tab}
    onchange={(chosen) => (tab = chosen)}
  />
  <Shown />
</WithTrial>
