<!-- @component The menu's first lines. Enter plays at once. -->
<script lang="ts">
  import type { Mode, Page, ScreenKind } from '../../bindings';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { keyLabel } from '../../input/key-labels';
  import { focusIf } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { startCourse } from '../train/start';
  import About from './About.svelte';
  import ContinueItem from './ContinueItem.svelte';
  import { latest } from './choice';
  import { quickGames, versusLevels } from './entries';
  import ModeItem from './ModeItem.svelte';

  const { cameFrom, onlist }: { cameFrom?: ScreenKind | 'list'; onlist: () => void } = $props();

  const LINES = ['train', 'history', 'settings'] as const;
  const SMALL: Page[] = ['scores', 'help'];
  /** The way back to each choice that Play does not offer. */
  const LINE_OF: Partial<Record<typeof latest.choice, 'versus' | 'list'>> = {
    versus: 'versus',
    custom: 'list',
    watch: 'list',
  };

  const first = $derived(
    ['list', ...LINES, ...SMALL].find((line) => line === cameFrom) ??
      LINE_OF[latest.choice] ??
      'play',
  );
  const saved = stored(backend.savedGames);
  let lit: { mode: Mode } | 'continue' | 'list' | (typeof LINES)[number] | undefined = $state();
</script>

<header class="row spread">
  <h1>{text.title.first}<span>{text.title.second}</span></h1>
  <!-- Only until the first key has been played, here or in a lesson. -->
  {#if app.snapshot.learnt.length === 0}
    <button
      type="button"
      class="button small"
      onfocus={() => (lit = undefined)}
      onclick={() => startCourse({ kind: 'first_steps', from: 'flat' })}
    >
      {text.train.offer}
    </button>
  {/if}
</header>
<nav>
  {#if saved.current?.length}
    <!-- It comes late, and must not then take the focus from the way that the player has come back. -->
    <ContinueItem
      saves={saved.current}
      focused={cameFrom === undefined || cameFrom === 'game'}
      onfocus={() => (lit = 'continue')}
    />
  {/if}
  <ModeItem
    group={text.menu.play}
    variants={quickGames(app.preferences)}
    preferred={latest.quickGame}
    focused={first === 'play'}
    onlit={(mode) => (lit = { mode })}
  />
  <MenuItem
    label={text.menu.modes}
    focused={first === 'list'}
    onfocus={() => (lit = 'list')}
    onclick={onlist}
  />
  <ModeItem
    variants={versusLevels(app.preferences)}
    focused={first === 'versus'}
    onlit={(mode) => (lit = { mode })}
  />
  {#each LINES as page (page)}
    <MenuItem
      label={text.pages[page]}
      focused={first === page}
      onfocus={() => (lit = page)}
      onclick={() => backend.open(page)}
    />
  {/each}
  <About mode={typeof lit === 'object' ? lit.mode : undefined}>
    {#if lit === 'train'}
      {text.train.about}<br>{text.train.workoutKey({ key: keyLabel('KeyW') })}
    {:else if typeof lit === 'string'}
      {text.menu.about[lit]}
    {/if}
  </About>
  <div class="row pages" onfocusin={() => (lit = undefined)}>
    {#each SMALL as page (page)}
      <button type="button" onclick={() => backend.open(page)} {@attach focusIf(first === page)}>
        {text.pages[page]}
      </button>
    {/each}
    <button type="button" onclick={backend.quit}>{text.menu.quit}</button>
  </div>
</nav>

<style>
  h1 {
    padding: 0 1.1rem;
    font-size: 3.2rem;
    letter-spacing: -0.035em;
  }

  h1 span {
    color: var(--accent);
  }

  .pages {
    gap: 0;
  }

  .pages button {
    padding: 0.5rem 1.1rem;
    border-radius: 0.6rem;
    color: var(--muted);
    font-weight: 500;
  }

  .pages button:is(:focus, :hover) {
    outline-color: transparent;
    color: var(--text);
  }

  .pages button:focus {
    background: var(--raised);
    box-shadow: inset 0 -0.15rem var(--accent);
  }
</style>
