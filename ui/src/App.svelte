<!-- @component The backend's stack of screens, and the page's one key listener. -->
<script lang="ts">
  import Appearance from './Appearance.svelte';
  import Confirm from './controls/Confirm.svelte';
  import Notices from './controls/Notices.svelte';
  import { onFocusGained, onFocusLost, onKeyDown, onKeyUp, playKeys } from './input/keyboard';
  import { backend } from './ipc';
  import Screen from './screens/Screen.svelte';
  import { app } from './state.svelte';
  import { text } from './text';

  const { serial, screens, stakes } = $derived(app.snapshot);
  const top = $derived(screens.at(-1)?.kind);
  const question = $derived(
    top === 'confirm_restart' ? text.pause.restart : top === 'confirm_end' && text.pause.end,
  );
  /** A question is drawn over the screen under it. */
  const shown = $derived(screens.at(question ? -2 : -1)?.id);

  $effect(() => {
    if (serial > 0 && app.scope === 'play') playKeys.carryOver();
  });
</script>

<svelte:window
  onkeydown={onKeyDown}
  onkeyup={onKeyUp}
  onblur={onFocusLost}
  onfocus={onFocusGained}
/>

<Appearance />

{#each screens as screen (screen.id)}
  <Screen {screen} isShown={screen.id === shown} />
{/each}
{#if question}
  <Confirm
    {...question}
    detail={stakes ? text.versus.ladder.leaving : question.detail}
    onanswer={(yes) => (yes ? backend.confirm() : backend.back())}
  />
{/if}
<Notices />
