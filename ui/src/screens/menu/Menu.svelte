<script lang="ts" module>
  import type { Mode, Page } from '../../bindings';
  import { setup } from '../../text/category';

  let lastChosen: Mode | 'watch' = 'marathon';
</script>

<script lang="ts">
  import MenuItem from '../../controls/MenuItem.svelte';
  import { keyLabel } from '../../input/key-labels';
  import { focusIf } from '../../input/navigation';
  import { takeShortcuts } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { startCourse } from '../train/start';
  import ContinueItem from './ContinueItem.svelte';
  import { menuEntries } from './entries';
  import ModeItem from './ModeItem.svelte';
  import WatchItem from './WatchItem.svelte';
  import WithDemo from './WithDemo.svelte';

  const PAGES: Page[] = ['scores', 'history', 'settings', 'help'];

  const entries = menuEntries(app.preferences);
  const preferred = lastChosen;
  const cameFrom = [...PAGES, 'train'].find((page) => page === app.cameFrom);
  /** The saved games are read later, and must not then take the focus from a page's button. */
  const offersToContinue = app.cameFrom === undefined || app.cameFrom === 'game';
  const saved = stored(backend.savedGames);
  let lit: Mode | 'continue' | 'train' | 'watch' | undefined = $state();

  // The daily challenge may have changed since the page last asked.
  void app.refresh();

  takeShortcuts({ KeyW: () => startCourse({ kind: 'workout' }) });

  function start(mode: Mode): void {
    lastChosen = mode;
    if (mode === 'custom' || mode === 'versus') void backend.open(mode);
    else if (mode === 'practice') void backend.continuePractice(app.snapshot.visit);
    else void backend.newGame(mode);
  }
</script>

<WithDemo>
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
      <ContinueItem
        saves={saved.current}
        focused={offersToContinue}
        onfocus={() => (lit = 'continue')}
      />
    {/if}
    {#each entries as variants, index (index)}
      <ModeItem
        {variants}
        {preferred}
        focused={!cameFrom && variants.some(({ mode }) => mode === preferred)}
        onlit={(mode) => (lit = mode)}
        onstart={start}
      />
      {#if variants[0]?.mode === 'practice'}
        <MenuItem
          label={text.pages.train}
          focused={cameFrom === 'train'}
          onfocus={() => (lit = 'train')}
          onclick={() => backend.open('train')}
        />
      {/if}
    {/each}
    <WatchItem
      focused={!cameFrom && preferred === 'watch'}
      onfocus={() => (lit = 'watch')}
      onstart={() => (lastChosen = 'watch')}
    />
    <p class="note">
      {#if lit === 'continue'}
        {text.menu.continueAbout}
      {:else if lit === 'train'}
        {text.train.about}<br>{text.train.workoutKey({ key: keyLabel('KeyW') })}
      {:else if lit === 'watch'}
        {text.robot.watchAbout}
      {:else if lit}
        {text.modes[lit].about}<br>{setup(app.nextGame(lit).category)}
      {/if}
    </p>
    <div class="row pages" onfocusin={() => (lit = undefined)}>
      {#each PAGES as page (page)}
        <button
          type="button"
          onclick={() => backend.open(page)}
          {@attach focusIf(cameFrom === page)}
        >
          {text.pages[page]}
        </button>
      {/each}
      <button type="button" onclick={backend.quit}>{text.menu.quit}</button>
    </div>
  </nav>
</WithDemo>

<style>
  h1 {
    padding: 0 1.1rem;
    font-size: 3.2rem;
    letter-spacing: -0.035em;
  }

  h1 span {
    color: var(--accent);
  }

  nav :global(.item .main) {
    padding-block: 0.28rem;
  }

  .note {
    height: 4rem;
    padding: 0.8rem 1.1rem;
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
