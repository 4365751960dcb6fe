<script lang="ts">
  import type { Category } from '../../bindings';
  import { isAgainstOutsideBot } from '../../category';
  import Confirm from '../../controls/Confirm.svelte';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { category, asksFirst }: { category: Category; asksFirst: boolean } = $props();

  const ENDINGS = { restart: backend.playAgain, end: backend.endGame };
  type Ending = keyof typeof ENDINGS;
  let asking: Ending | null = $state(null);

  function choose(ending: Ending): void {
    if (asksFirst) asking = ending;
    else void ENDINGS[ending]();
  }

  function answer(confirmed: boolean): void {
    if (asking && confirmed) void ENDINGS[asking]();
    asking = null;
  }
</script>

<section aria-label={text.pause.title}>
  <div class="card">
    <header>
      <h1>{text.pause.title}</h1>
      <p class="note">{text.modeAndGoal(category)}<br>{text.setup(category)}</p>
    </header>
    <nav>
      <MenuItem focused label={text.pause.resume} onclick={() => backend.pause(false)} />
      <MenuItem minor label={text.pause.restart.action} onclick={() => choose('restart')} />
      <MenuItem minor label={text.pages.settings} onclick={() => (app.page = 'settings')} />
      <MenuItem minor label={text.pages.help} onclick={() => (app.page = 'help')} />
      {#if category.mode === 'practice'}
        <MenuItem
          minor
          label={app.snapshot.is_over_review ? text.practice.backToReview : text.result.menu}
          onclick={backend.leaveGame}
        />
      {:else}
        <MenuItem minor label={text.pause.end.action} onclick={() => choose('end')} />
      {/if}
      {#if category.mode !== 'practice' && !isAgainstOutsideBot(category)}
        <MenuItem minor label={text.pause.leave} onclick={backend.leaveGame} />
      {/if}
    </nav>
  </div>
</section>
{#if asking}
  <Confirm {...text.pause[asking]} onanswer={answer} />
{/if}

<style>
  section {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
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
