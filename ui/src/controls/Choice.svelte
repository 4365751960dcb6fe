<!-- @component A row of buttons, of which one is chosen. -->
<script lang="ts" generics="T">
  import { untrack } from 'svelte';
  import { focusIf } from '../input/navigation';

  interface Props {
    label: string;
    values: readonly T[];
    /** One for each of `values`. */
    names: readonly string[];
    value: T | undefined;
    onchange: (value: T) => void;
    /** Tabs have no visible label, and follow the focus. */
    tabs?: boolean;
    /** Whether the chosen button takes the focus at first. */
    focused?: boolean;
  }
  const { label, values, names, value, onchange, tabs = false, focused = false }: Props = $props();
</script>

<div class="row spread">
  {#if !tabs}
    <span>{label}</span>
  {/if}
  <fieldset class={['row options', { tabs }]} aria-label={label}>
    {#each values as option, index (index)}
      <button
        type="button"
        class="button small"
        aria-pressed={option === value}
        onclick={() => onchange(option)}
        onfocus={() => tabs && onchange(option)}
        tabindex={tabs && option !== value ? -1 : 0}
        {@attach focusIf(untrack(() => focused && option === value))}
      >
        {names[index]}
      </button>
    {/each}
  </fieldset>
</div>

<style>
  .options {
    gap: 0.35rem;
  }

  .tabs {
    gap: 0.2rem;
  }

  .tabs button {
    padding-inline: 0.38rem;
  }
</style>
