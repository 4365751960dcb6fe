<!-- @component One person's keys, pad and handling. -->
<script lang="ts">
  import type { SeatId } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import BindingSlots from '../settings/BindingSlots.svelte';
  import HandlingCards from '../settings/HandlingCards.svelte';
  import { changePlayer, defaultsOf, settingsOf, sharedKeys } from './players';
  import SharedKeys from './SharedKeys.svelte';

  const { seat, name, onclose }: { seat: SeatId; name: string; onclose: () => void } = $props();

  const TABS = ['keys', 'pad', 'handling'] as const;
  let tab: (typeof TABS)[number] = $state('keys');
  const own = $derived(settingsOf(seat));
</script>

<Dialog wide title={text.twoPlayers.controlsOf({ name })} {onclose}>
  {#snippet children(close)}
    <Choice
      tabs
      label={text.settings.sections}
      values={TABS}
      names={TABS.map((name) => text.settings.tabs[name])}
      value={tab}
      onchange={(chosen) => (tab = chosen)}
    />
    {#if tab === 'handling'}
      <HandlingCards
        handling={own.handling}
        onchange={(handling) => changePlayer(seat, { handling })}
      />
    {:else}
      {#key tab}
        <BindingSlots
          tellsSidesApart
          device={tab}
          keys={own[tab]}
          taken={tab === 'keys' ? sharedKeys() : []}
          onchange={(patch) => changePlayer(seat, { [tab]: patch })}
        />
      {/key}
    {/if}
    {#if tab === 'keys'}
      <SharedKeys />
      <p class="note">{text.twoPlayers.droppedKeys}</p>
    {/if}
    <div class="row end">
      {#if tab === 'handling'}
        <button
          type="button"
          class="button"
          onclick={() => changePlayer(seat, { handling: app.settings.handling })}
        >
          {text.twoPlayers.copyHandling}
        </button>
      {/if}
      <button
        type="button"
        class="button"
        onclick={() => changePlayer(seat, { [tab]: defaultsOf(seat)[tab] })}
      >
        {text.settings.keys.resetKeys}
      </button>
      <button type="button" class="button primary" onclick={() => close()}>{text.close}</button>
    </div>
  {/snippet}
</Dialog>
