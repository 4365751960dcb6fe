<!-- @component A row of tabs, and the section of the chosen one. The first is chosen to begin with. -->
<script lang="ts" generics="Name extends string">
  import type { Component } from 'svelte';
  import { text } from '../text';
  import Choice from './Choice.svelte';

  interface Props {
    sections: Record<Name, Component>;
    titles: Record<Name, string>;
    focused?: boolean;
  }
  const { sections, titles, focused }: Props = $props();

  const names = $derived(Object.keys(sections) as Name[]);
  let clicked: Name | undefined = $state();
  const chosen = $derived((clicked ?? names[0]) as Name);
  const Shown: Component = $derived(sections[chosen]);
</script>

<Choice
  tabs
  {focused}
  label={text.settings.sections}
  values={names}
  names={names.map((name) => titles[name])}
  value={chosen}
  onchange={(name) => (clicked = name)}
/>
<Shown />
