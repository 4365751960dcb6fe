<script lang="ts">
  import PageHeader from '../../controls/PageHeader.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { focusIf } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import WithTrial from '../settings/WithTrial.svelte';
  import BoardTab from './BoardTab.svelte';
  import PresetsTab from './PresetsTab.svelte';
  import RulesTab from './RulesTab.svelte';
  import SpeedTab from './SpeedTab.svelte';

  const SECTIONS = {
    rules: RulesTab,
    speed: SpeedTab,
    board: BoardTab,
    presets: PresetsTab,
  };
</script>

<WithTrial>
  <PageHeader page="custom" />
  <button
    type="button"
    class="button primary"
    onclick={() => backend.newGame('custom')}
    {@attach focusIf(true)}
  >
    {text.custom.play}
  </button>
  <Tabs sections={SECTIONS} titles={text.custom.tabs} />
</WithTrial>
