<!-- @component A line of a menu. The mouse moves the focus too, so only one line is ever lit. -->
<script lang="ts">
  import { focusIf } from '../input/navigation';

  interface Props {
    label: string;
    detail?: string;
    focused?: boolean;
    /** A lesser entry, under the main ones. */
    minor?: boolean;
    onclick: () => void;
    onfocus?: () => void;
  }
  const { label, detail, focused = false, minor = false, onclick, onfocus }: Props = $props();
</script>

<button
  type="button"
  class={{ minor }}
  {onclick}
  {onfocus}
  onpointermove={(event) => (event.movementX || event.movementY) && event.currentTarget.focus()}
  {@attach focusIf(focused)}
>
  <span>{label}</span>
  {#if detail}
    <span class="note">{detail}</span>
  {/if}
</button>

<style>
  button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    width: 100%;
    padding: 0.8rem 1.1rem;
    border-radius: 0.6rem;
    font-size: 1.3rem;
    font-weight: 600;
  }

  .minor {
    padding-block: 0.5rem;
    color: var(--muted);
    font-size: 1.05rem;
    font-weight: 500;
  }

  button:focus {
    outline: 2px solid transparent;
    background: var(--raised);
    box-shadow: inset 0.2rem 0 var(--accent);
    color: var(--text);
  }

  .note {
    font-size: 0.95rem;
    font-weight: 400;
  }
</style>
