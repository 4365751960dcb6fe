<script lang="ts">
  import type { Category } from '../bindings';
  import MenuItem from '../controls/MenuItem.svelte';
  import { backend } from '../ipc';
  import { app } from '../state.svelte';
  import { text } from '../text';

  const { category }: { category: Category } = $props();
</script>

<section aria-label={text.pause.title}>
  <div class="card">
    <header>
      <h1>{text.pause.title}</h1>
      <p class="note">{text.modeAndGoal(category)}<br>{text.setup(category)}</p>
    </header>
    <nav>
      <MenuItem focused label={text.pause.resume} onclick={() => backend.pause(false)} />
      <MenuItem minor label={text.pause.restart} onclick={() => backend.newGame(category.mode)} />
      <MenuItem minor label={text.pages.settings} onclick={() => (app.page = 'settings')} />
      <MenuItem minor label={text.pages.help} onclick={() => (app.page = 'help')} />
      <MenuItem minor label={text.pause.end} onclick={backend.endGame} />
    </nav>
  </div>
</section>

<style>
  section {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    background: #101216b0;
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
