<script lang="ts">
  import type { View } from '../../bindings';
  import { isAgainstOutsideBot } from '../../category';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { modeAndGoal, setupOf } from '../../text/category';
  import { wayBack } from '../practice/way-back';
  import { courseTitle } from '../train/labels';

  const { game }: { game: View } = $props();
  const { category } = $derived(game);
  const train = $derived(game.practice?.train);
</script>

<div class="veil" role="dialog" aria-modal="true" aria-label={text.pause.title}>
  <div class="card">
    <header>
      <h1>{text.pause.title}</h1>
      <p class="note">
        {#if train}
          <bdi>{courseTitle(train)}</bdi>
        {:else}
          {modeAndGoal(category)}<br>{setupOf(game)}
        {/if}
      </p>
    </header>
    <nav>
      <MenuItem focused label={text.pause.resume} onclick={() => backend.pause(false)} />
      {#if !train}
        <MenuItem
          minor
          label={text.pause.restart.action}
          onclick={() => backend.propose('restart')}
        />
      {/if}
      <MenuItem minor label={text.pages.settings} onclick={() => backend.open('settings')} />
      <MenuItem minor label={text.pages.help} onclick={() => backend.open('help')} />
      {#if category.mode === 'practice'}
        <MenuItem minor label={wayBack()} onclick={backend.leaveGame} />
      {:else}
        <MenuItem minor label={text.pause.end.action} onclick={() => backend.propose('end')} />
      {/if}
      {#if category.mode !== 'practice' && !isAgainstOutsideBot(category) && !app.snapshot.stakes}
        <MenuItem minor label={text.pause.leave} onclick={backend.leaveGame} />
      {/if}
    </nav>
  </div>
</div>

<style>
  .veil {
    z-index: 1;
    display: grid;
    place-content: safe center;
    overflow-y: auto;
    background: var(--veil);
  }

  .card {
    width: 17rem;
    padding: 0.7rem;
    border: 1px solid var(--line);
  }

  header {
    padding: 0.5rem 1.1rem;
  }
</style>
