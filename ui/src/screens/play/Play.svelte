<!-- @component One game, from its countdown to its last piece. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../bindings';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import Boards from './Boards.svelte';
  import Buttons from './Buttons.svelte';
  import Pause from './Pause.svelte';
  import RobotBar from './RobotBar.svelte';

  const { game }: { game: View } = $props();

  let bestSplits: number[] = $state.raw([]);
  onMount(async () => {
    if (app.nextGame(game.category.mode).ranking !== 'time') return;
    bestSplits = (await backend.bestSplits(game.category)) ?? [];
  });
</script>

<main inert={game.phase.kind === 'paused'}>
  <div>
    <Boards {game} {bestSplits} botName={app.snapshot.bot_name} />
    {#if game.helped && !game.piloted && app.nextGame(game.category.mode).ranking}
      <p class="note">{text.robot.unranked}</p>
    {/if}
  </div>
  {#if game.piloted}
    <RobotBar />
  {/if}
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  div {
    position: relative;
  }

  p {
    position: absolute;
    inset: auto 0 0.35rem;
    text-align: center;
  }
</style>
