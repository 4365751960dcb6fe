<!-- @component A line of a menu. The mouse moves the focus too, so only one line is ever lit. -->
<script lang="ts">
  import { focusIf } from '../input/navigation';
  import { app } from '../state.svelte';
  import { text } from '../text';

  interface Props {
    label: string;
    aside?: string;
    detail?: string;
    focused?: boolean;
    /** A lesser entry, under the main ones. */
    minor?: boolean;
    onclick: () => void;
    onfocus?: () => void;
    /** Left and Right, or the arrows beside the detail, call this with −1 and 1. */
    onstep?: (by: number) => void;
  }
  const {
    label,
    aside,
    detail,
    focused = false,
    minor = false,
    onclick,
    onfocus,
    onstep,
  }: Props = $props();

  let main: HTMLButtonElement;

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // In the pause menu they stay play keys, so that one held there acts when the game goes on.
    if (!by || app.scope === 'paused') return;
    event.preventDefault();
    onstep?.(by);
  }
</script>

<div class={['item', { minor }]}>
  <button
    bind:this={main}
    type="button"
    class="main"
    {onclick}
    {onfocus}
    {onkeydown}
    onpointermove={(event) => (event.movementX || event.movementY) && main.focus()}
    {@attach focusIf(focused)}
  >
    <span>{label}</span>
    {#if aside}
      <span class="note aside">{aside}</span>
    {/if}
    {#if detail}
      <span class={['note detail', onstep && 'steps']}>{detail}</span>
    {/if}
  </button>
  {#each onstep ? [-1, 1] : [] as by (by)}
    <button
      type="button"
      class={['step', by < 0 && 'back']}
      tabindex="-1"
      data-pointer-only
      aria-label={by < 0 ? text.menu.previous({ label }) : text.menu.next({ label })}
      onclick={() => {
        main.focus();
        onstep?.(by);
      }}
    >
      {by < 0 ? '‹' : '›'}
    </button>
  {/each}
</div>

<style>
  .item {
    position: relative;
    border-radius: 0.6rem;
    font-size: 1.25rem;
    font-weight: 600;
  }

  .item:focus-within {
    background: var(--raised);
    box-shadow: inset 0.2rem 0 var(--accent);
    color: var(--text);
  }

  .minor {
    color: var(--muted);
    font-size: 1.05rem;
    font-weight: 500;
  }

  .main {
    display: flex;
    align-items: baseline;
    gap: 0.9rem;
    width: 100%;
    padding: 0.62rem 1.1rem;
    white-space: nowrap;
  }

  button:focus {
    outline-color: transparent;
  }

  .note {
    font-weight: 400;
  }

  .detail {
    margin-left: auto;
    font-size: 0.95rem;
  }

  .item:focus-within .steps {
    width: 5.4rem;
    margin-right: 1.3rem;
    color: var(--text);
  }

  .step {
    position: absolute;
    inset: 0 0.4rem 0 auto;
    width: 2rem;
    padding-bottom: 0.15rem;
    color: var(--accent);
  }

  .back {
    right: 7.8rem;
  }

  .item:not(:focus-within) .step {
    display: none;
  }
</style>
