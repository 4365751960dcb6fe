<!-- @component Applies the look to the whole window, and says when the sound is off. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import Icon from './controls/Icon.svelte';
  import { inTurn } from './ipc';
  import { followLanguage } from './language';
  import { isMotionReduced } from './motion';
  import { app } from './state.svelte';
  import { text } from './text';

  const theme = $derived(app.settings.look.theme);
  const fullScreen = $derived(app.settings.look.full_screen);
  const root = document.documentElement;

  /**
   * Everything but the board is sized in rem, so the whole page follows the window. It is a whole
   * number of pixels, because the web view keeps the glyphs of every size that it has ever drawn.
   */
  const rem = $derived.by(() => {
    const [width = 0, height = 0] = [innerWidth.current, innerHeight.current];
    const fitted =
      height >= width ? Math.min(height / 62, width / 38) : Math.min(height / 46, width / 61.5);
    const scale = app.settings.look.scale / 100;
    // The smallest windows already have larger text than fits them, so there it cannot grow.
    return Math.floor(Math.max(Math.min(fitted, 40) * scale, 11 * Math.min(scale, 1)));
  });

  $effect.pre(() => {
    root.dataset.theme = theme;
    root.style.fontSize = `${rem}px`;
    root.toggleAttribute('data-still', isMotionReduced());
  });

  $effect(() => void followLanguage());

  // The window opens dark and not full, so there is nothing to ask for then.
  let isAsOpened = untrack(() => theme !== 'light' && !fullScreen);
  $effect(() => {
    const wanted = [theme, fullScreen] as const;
    if (!isAsOpened) void inTurn.dressWindow(...wanted);
    isAsOpened = false;
  });
</script>

{#if app.settings.sound.muted}
  <aside class="note" aria-label={text.sound.muted} title={text.sound.muted}>
    <Icon name="mute" />
  </aside>
{/if}

<style>
  /* In the margin that every screen leaves. */
  aside {
    position: fixed;
    top: 0.1rem;
    right: 0.1rem;
    font-size: 0.7rem;
  }
</style>
