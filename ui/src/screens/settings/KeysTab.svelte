<script lang="ts">
  import {
    type Action,
    actions,
    actionsOf,
    bindable,
    keyLabel,
    learnLabel,
  } from '../../input/bindings';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import TryOut from './TryOut.svelte';

  const words = text.settings;
  const { keys } = $derived(app.settings);
  const clashes = $derived(
    [...new Set(Object.values(keys).flat())].filter((code) => actionsOf(keys, code).length > 1),
  );

  /** The slot that takes the next key pressed. */
  let waiting: { action: Action; slot: number } | null = $state(null);

  function onkeydowncapture(event: KeyboardEvent): void {
    // Cmd, and keys with no position such as dead media keys, cannot be bound.
    if (!waiting || event.metaKey || /^(Meta|OS|Unidentified|$)/.test(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    learnLabel(event);
    const { action, slot } = waiting;
    waiting = null;
    if (event.code === 'Escape' && action !== 'pause') return;
    const codes = [...keys[action]];
    codes.splice(slot, 1, ...(event.code === 'Backspace' ? [] : [bindable(event.code)]));
    void app.change({ keys: { [action]: [...new Set(codes)] } });
  }
</script>

<svelte:window {onkeydowncapture} />

<section class="card">
  {#each actions(keys) as action (action)}
    <div class="binding">
      <span>{text.actions[action]}</span>
      {#each [0, 1] as slot (slot)}
        {const code = $derived(keys[action][slot])}
        {const label = $derived(code ? keyLabel(code) : words.noKey)}
        {const isWaiting = $derived(waiting?.action === action && waiting.slot === slot)}
        <button
          type="button"
          class={[
            'button small',
            !isWaiting && { empty: !code, clash: code && clashes.includes(code) },
          ]}
          aria-label={words.keySlot(text.actions[action], slot + 1, label)}
          aria-pressed={isWaiting}
          onclick={(event) => {
            event.currentTarget.focus();
            waiting = { action, slot };
          }}
          onblur={() => (waiting = null)}
        >
          {isWaiting ? words.pressKey : label}
        </button>
      {/each}
    </div>
  {/each}
  <p class="note">{words.keysAbout}</p>
  {#each clashes as code (code)}
    <p class="note clash" role="alert">
      {words.clash(
        keyLabel(code),
        actionsOf(keys, code).map((action) => text.actions[action]),
      )}
    </p>
  {/each}
</section>
<div class="row spread">
  <TryOut />
  <button
    type="button"
    class="button"
    onclick={() => app.change({ keys: app.preferences.defaults.keys })}
  >
    {words.resetKeys}
  </button>
</div>

<style>
  .card {
    gap: 0.45rem;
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
