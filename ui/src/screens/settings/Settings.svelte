<script lang="ts">
  import PageHeader from '../../controls/PageHeader.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { text } from '../../text';
  import ExtrasTab from './ExtrasTab.svelte';
  import GameTab from './GameTab.svelte';
  import HandlingTab from './HandlingTab.svelte';
  import KeysTab from './KeysTab.svelte';
  import LookTab from './LookTab.svelte';
  import WithTrial from './WithTrial.svelte';

  const SECTIONS = {
    game: GameTab,
    handling: HandlingTab,
    extras: ExtrasTab,
    keys: KeysTab,
    look: LookTab,
  };
</script>

<WithTrial mode="zen">
  <PageHeader page="settings" />
  <Tabs focused sections={SECTIONS} titles={text.settings.tabs} />
</WithTrial>
