<!-- @component A row of buttons, of which one is chosen. -->
<script lang="ts" generics="T">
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
  }
  const { label, values, names, value, onchange, tabs = false }: Props = $props();
</script>

<div class="row spread">
  {#if !tabs}
    <span>{label}</span>
  {/if}
  <fieldset class="row options" aria-label={label}>
    {#each values as option, index (index)}
      <button
        type="button"
        class="button small"
        aria-pressed={option === value}
        onclick={() => onchange(option)}
        onfocus={() => tabs && onchange(option)}
        tabindex={tabs && option !== value ? -1 : 0}
        {@attach focusIf(tabs && index === 0)}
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
</style>
