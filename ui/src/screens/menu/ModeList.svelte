<!-- @component Every way to play, each with its lengths or levels. -->
<script lang="ts">
  import type { Mode } from '../../bindings';
  import Back from '../../controls/Back.svelte';
  import { takeShortcuts } from '../../input/screen-keys';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import About from './About.svelte';
  import { latest } from './choice';
  import { menuEntries } from './entries';
  import ModeItem from './ModeItem.svelte';
  import WatchItem from './WatchItem.svelte';

  const { onback }: { onback: () => void } = $props();

  const entries = menuEntries(app.preferences);
  const preferred = latest.choice;
  let lit: Mode | 'watch' | undefined = $state();

  takeShortcuts({ Escape: () => onback() });
</script>

<header class="row spread">
  <h1>{text.menu.modes}</h1>
  <Back onclick={onback} />
</header>
<nav>
  {#each entries as variants, index (index)}
    <ModeItem
      group={variants[0]?.mode === 'wide' ? text.menu.simple : undefined}
      {variants}
      {preferred}
      focused={variants.some(({ mode }) => mode === preferred)}
      onlit={(mode) => (lit = mode)}
    />
  {/each}
  <WatchItem focused={preferred === 'watch'} onfocus={() => (lit = 'watch')} />
  <About mode={lit === 'watch' ? undefined : lit}>{text.robot.watchAbout}</About>
</nav>

<style>
  h1 {
    padding: 0 1.1rem;
  }

  nav :global(.item .main) {
    padding-block: 0.4rem;
  }
</style>
