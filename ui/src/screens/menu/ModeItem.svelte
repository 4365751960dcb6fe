<!-- @component A game on the menu, with its best result and its variants. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mode } from '../../bindings';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { ranked, variant } from '../../text/category';
  import { choose, start } from './choice';
  import type { Variant } from './entries';

  interface Props {
    /** The line's name, if the variants are of different modes. */
    group?: string;
    variants: Variant[];
    /** The mode to show, if it is one of the variants. */
    preferred?: string;
    focused: boolean;
    onlit: (mode: Mode) => void;
  }
  const { group, variants, preferred, focused, onlit }: Props = $props();

  const isSet = ({ patch }: Variant): boolean =>
    Object.entries(patch).every(
      ([name, value]) => app.settings[name as keyof typeof patch] === value,
    );

  let index = $state(
    untrack(() => {
      const mode =
        variants.find((variant) => variant.mode === preferred)?.mode ?? variants[0]?.mode;
      return variants.findIndex((variant) => variant.mode === mode && isSet(variant));
    }),
  );
  const { mode } = $derived(variants[index] as Variant);
  const { category, ranking } = $derived(app.nextGame(mode));
  const table = stored(() => backend.scoreTable(category));
  const best = $derived(table.current?.[0]);

  function step(by: number): void {
    index = (index + by + variants.length) % variants.length;
    choose(mode);
    onlit(mode);
    if (!group) void app.change((variants[index] as Variant).patch);
  }
</script>

<MenuItem
  label={group ?? text.modes[mode].name}
  aside={best && text.menu.best({ result: ranked(best, ranking) })}
  detail={group
    ? text.modes[mode].name
    : mode === 'versus'
      ? text.category.level({ level: category.level })
      : variant(category)}
  {focused}
  onfocus={() => onlit(mode)}
  onclick={() => start(mode)}
  onstep={variants.length > 1 ? step : undefined}
/>
