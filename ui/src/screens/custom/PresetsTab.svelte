<script lang="ts">
  import type { Custom, Preset } from '../../bindings';
  import NamedList from '../../controls/NamedList.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { inFull } from './bound';

  const { custom, presets } = $derived(app.settings);

  const rulesOf = (name: string): Custom =>
    inFull(presets.find((preset) => preset.name === name)?.custom ?? custom);
  const without = (name: string): Preset[] => presets.filter((preset) => preset.name !== name);
</script>

<NamedList
  names={presets.map(({ name }) => name)}
  words={text.custom.presets}
  isInUse={(name) => JSON.stringify(rulesOf(name)) === JSON.stringify(inFull(custom))}
  onsave={(name) => app.change({ presets: [{ name, custom }, ...without(name)] })}
  onopen={(name) => app.change({ custom: rulesOf(name) })}
  ondelete={(name) => app.change({ presets: without(name) })}
/>
