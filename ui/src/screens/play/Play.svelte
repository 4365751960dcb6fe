<!-- @component One game, from its countdown to its last piece. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../bindings';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import Buttons from './Buttons.svelte';
  import GameView from './GameView.svelte';
  import Pause from './Pause.svelte';

  const { game }: { game: View } = $props();

  let bestSplits: number[] = $state.raw([]);
  onMount(async () => {
    if (app.nextGame(game.category.mode).ranking !== 'time') return;
    bestSplits = (await backend.bestSplits(game.category)) ?? [];
  });
</script>

<main inert={game.phase.kind === 'paused'}>
  <div><GameView {game} {bestSplits} /></div>
  {#if app.settings.buttons}
    <Buttons {game} />
  {/if}
</main>
{#if game.phase.kind === 'paused'}
  <Pause category={game.category} asksFirst={game.phase.worth_keeping} />
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100vh;
  }

  div {
    position: relative;
  }
</style>
