<!-- @component One person's name and handicap, and the way to their controls. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SeatId } from '../../bindings';
  import Slider from '../../controls/Slider.svelte';
  import { focusNextControl } from '../../input/navigation';
  import { padSeats } from '../../input/pad-seats.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import ControlsDialog from './ControlsDialog.svelte';
  import { changePlayer, playerName, settingsOf, sideName } from './players';

  const { seat }: { seat: SeatId } = $props();
  const words = text.twoPlayers;
  const { limits } = $derived(app.preferences);
  const { handicap } = $derived(settingsOf(seat));

  let name = $state(untrack(() => settingsOf(seat).name));
  let showsControls = $state(false);

  /** Right leads on to the button from the end of the name, or at once if it comes from a pad. */
  function leaveAtEnd(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const isAtEnd = event.currentTarget.selectionStart === name.length || !event.isTrusted;
    if (event.key !== 'ArrowRight' || !isAtEnd || event.isComposing) return;
    event.preventDefault();
    focusNextControl(1);
  }
</script>

<section class="card" aria-label={sideName(seat)}>
  <div class="row">
    <h2 class="label">{sideName(seat)}</h2>
    <input
      type="text"
      aria-label={sideName(seat)}
      placeholder={text.name}
      maxlength={limits.name_length}
      spellcheck="false"
      autocomplete="off"
      autocorrect="off"
      bind:value={name}
      oninput={() => changePlayer(seat, { name })}
      onkeydown={leaveAtEnd}
    >
    <span class={padSeats.hasPad(seat) ? 'badge' : 'note'} role="status">
      {padSeats.hasPad(seat) ? words.onPad : words.onKeyboard}
    </span>
    <button
      type="button"
      class="button small"
      aria-label={words.controlsOf({ name: playerName(seat, { name }) })}
      onclick={() => (showsControls = true)}
    >
      {words.controls}
    </button>
  </div>
  <Slider
    label={words.attack}
    unit={text.settings.units.percent}
    value={handicap.attack_percent}
    limits={limits.percent}
    step={5}
    onchange={(attack_percent) => changePlayer(seat, { handicap: { attack_percent } })}
  />
  <Slider
    label={words.garbage}
    unit=" "
    value={handicap.garbage_rows}
    limits={limits.garbage_rows}
    usualMost={12}
    onchange={(garbage_rows) => changePlayer(seat, { handicap: { garbage_rows } })}
  />
</section>
{#if showsControls}
  <ControlsDialog
    {seat}
    name={playerName(seat, { name })}
    onclose={() => (showsControls = false)}
  />
{/if}

<style>
  input {
    flex: 1;
    width: 6rem;
  }
</style>
