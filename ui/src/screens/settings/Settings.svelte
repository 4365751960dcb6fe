<script lang="ts">
  import PageHeader from '../../controls/PageHeader.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { text } from '../../text';
  import AidsTab from './AidsTab.svelte';
  import ClassicTab from './ClassicTab.svelte';
  import ExtrasTab from './ExtrasTab.svelte';
  import GameTab from './GameTab.svelte';
  import HandlingTab from './HandlingTab.svelte';
  import KeysTab from './KeysTab.svelte';
  import LookTab from './LookTab.svelte';
  import PadTab from './PadTab.svelte';
  import SoundTab from './SoundTab.svelte';
  import WithTrial from './WithTrial.svelte';

  const SECTIONS = {
    game: GameTab,
    handling: HandlingTab,
    extras: ExtrasTab,
    keys: KeysTab,
    pad: PadTab,
    aids: AidsTab,
    classic: ClassicTab,
    look: LookTab,
    sound: SoundTab,
  };
</script>

<WithTrial>
  <PageHeader page="settings" />
  <Tabs focused sections={SECTIONS} titles={text.settings.tabs} />
</WithTrial>
