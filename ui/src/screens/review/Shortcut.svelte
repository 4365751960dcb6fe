<!-- @component A button that shows its key, and takes that key. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { keyLabel } from '../../input/key-labels';
  import { takeShortcuts } from '../../input/screen-keys';

  interface Props extends Omit<HTMLButtonAttributes, 'onclick'> {
    /** As in `KeyboardEvent.code`. It must not change. */
    code: string;
    label: string;
    onpress: () => unknown;
    primary?: boolean;
  }
  const { code, label, onpress, primary = false, ...rest }: Props = $props();

  takeShortcuts({ [untrack(() => code)]: () => rest.disabled || onpress() });
</script>

<button type="button" class={['button small', { primary }]} onclick={() => onpress()} {...rest}>
  {label} <kbd>{keyLabel(code)}</kbd>
</button>

<style>
  .button {
    padding-inline: 0.55rem;
  }

  [aria-current="true"] {
    box-shadow: inset 0 0 0 1px;
  }

  kbd {
    margin-left: 0.3rem;
    padding-block: 0;
    font-size: 0.8em;
  }
</style>
