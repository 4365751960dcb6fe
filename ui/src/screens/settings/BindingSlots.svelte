<!-- @component What each key of the keyboard, or each control of a pad, does. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { Action } from '../../bindings';
  import { actions, actionsOf, bindable, type Keymap } from '../../input/bindings';
  import { keyLabel } from '../../input/key-labels';
  import { text } from '../../text';
  import { list } from '../../text/format';

  const words = text.settings.keys;
  interface Props {
    device: 'keys' | 'pad';
    keys: Keymap;
    onchange: (patch: Keymap) => void;
    /** Codes that clash with someone else's. */
    taken?: string[];
    /** Whether the two Shifts are two keys, and so Ctrl and Alt. */
    tellsSidesApart?: boolean;
  }
  const { device, keys, onchange, taken = [], tellsSidesApart = false }: Props = $props();
  const clashes = $derived(
    [...new Set(Object.values(keys).flat())].filter((code) => actionsOf(keys, code).length > 1),
  );

  /** The slot that takes the next key pressed. */
  let waiting: { action: Action; slot: number } | null = $state(null);

  function onkeydown(event: KeyboardEvent): void {
    // Cmd, and keys with no position such as dead media keys, cannot be bound.
    if (!waiting || event.metaKey || /^(Meta|OS|Unidentified|$)/.test(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code === 'Backspace') bind([]);
    else if (device === 'keys' && (event.code !== 'Escape' || waiting.action === 'pause'))
      bind([tellsSidesApart ? event.code : bindable(event.code)]);
    else waiting = null;
  }

  function onPad(event: WindowEventMap['pad']): void {
    if (!waiting || event.detail.kind !== 'changed' || !event.detail.pressed) return;
    event.stopPropagation();
    const { control } = event.detail;
    if (device === 'pad') bind(control === keys[waiting.action]?.[waiting.slot] ? [] : [control]);
    else waiting = null;
  }
  $effect(() => on(window, 'pad', onPad, { capture: true }));

  /** Fills the waiting slot with one code, or empties it. */
  function bind(code: string[]): void {
    if (!waiting) return;
    const codes = [...(keys[waiting.action] ?? [])];
    codes.splice(waiting.slot, 1, ...code);
    onchange({ [waiting.action]: [...new Set(codes)] });
    waiting = null;
  }
</script>

<p class="note">{device === 'pad' ? words.padAbout : words.keysAbout}</p>
{#each clashes as code (code)}
  <p class="note clash" role="alert">
    {words.clash({
      key: keyLabel(code),
      actions: list(actionsOf(keys, code).map((action) => text.actions[action])),
    })}
  </p>
{/each}
<section class="card">
  {#each actions(keys) as action (action)}
    <div class="binding">
      <span>{text.actions[action]}</span>
      {#each [0, 1] as slot (slot)}
        {const code = $derived(keys[action]?.[slot])}
        {const label = $derived(code ? keyLabel(code) : words.noKey)}
        {const isWaiting = $derived(waiting?.action === action && waiting.slot === slot)}
        <button
          type="button"
          class={[
            'button small',
            !isWaiting && { empty: !code, clash: code && [...clashes, ...taken].includes(code) },
          ]}
          aria-label={words.keySlot({ action: text.actions[action], slot: slot + 1, key: label })}
          aria-pressed={isWaiting}
          onclick={(event) => {
            event.currentTarget.focus();
            waiting = { action, slot };
          }}
          {onkeydown}
          onblur={() => (waiting = null)}
        >
          {isWaiting ? words.press : label}
        </button>
      {/each}
    </div>
  {/each}
</section>

<style>
  .card {
    gap: 0.3rem;
  }

  .binding {
    display: grid;
    grid-template-columns: 1fr 7.5rem 7.5rem;
    align-items: center;
    gap: 0.45rem;
  }

  .binding button {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .empty {
    color: var(--muted);
    font-weight: 400;
  }

  .clash {
    color: var(--danger);
  }

  button.clash {
    box-shadow: inset 0 0 0 1px var(--danger);
  }
</style>
