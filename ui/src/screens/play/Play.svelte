<!-- @component One game, from its countdown to its last piece. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { View } from '../../bindings';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import Panel from '../practice/Panel.svelte';
  import CoursePanel from '../train/CoursePanel.svelte';
  import PlayerKeys from '../two-players/PlayerKeys.svelte';
  import Boards from './Boards.svelte';
  import Buttons from './Buttons.svelte';
  import Lessons from './Lessons.svelte';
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
  <div class={['table', game.practice && 'practice']}>
    {#if game.practice?.train}
      <CoursePanel train={game.practice.train} />
    {:else if game.practice}
      <Panel
        practice={game.practice}
        hasHold={game.has_hold}
        attack={game.rule_set === 'modern' ? game.stats.attack_rules : null}
      />
    {:else}
      <h1 class="unseen">{text.play.title}</h1>
    {/if}
    <div class="boards">
      <div>
        <Boards
          {game}
          {bestSplits}
          botName={app.snapshot.bot_name}
          rating={app.snapshot.stakes?.before}
          players={app.snapshot.players}
        />
      </div>
      {#if app.snapshot.players && !app.settings.buttons}
        <PlayerKeys />
      {:else}
        <p class="row note">
          {#if !game.piloted}
            {#if game.helped && app.nextGame(game.category.mode).ranking}
              {text.robot.unranked}
            {:else if game.stats.classic.has_head_start}
              {text.classic.notRanked}
            {:else if !((game.practice || game.rival) && app.settings.buttons)}
              <Lessons {game} />
            {/if}
          {/if}
        </p>
      {/if}
    </div>
  </div>
  {#if game.piloted}
    <RobotBar />
  {/if}
  {#if app.settings.buttons}
    <Buttons {game} />
  {/if}
</main>
{#if game.phase.kind === 'paused'}
  <Pause {game} />
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .table {
    display: grid;
  }

  .practice {
    grid-template: minmax(0, 1fr) / auto minmax(0, 46rem);
    place-items: center;
    justify-content: center;
    padding-left: 0.8rem;
  }

  .boards {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    place-self: stretch;
  }

  .boards > div {
    position: relative;
  }

  @media (orientation: portrait) {
    .practice {
      grid-template: minmax(0, 36%) minmax(0, 1fr) / minmax(0, 1fr);
      padding: 0.5rem 0 0;
    }
  }

  p {
    justify-content: center;
    row-gap: 0.1rem;
    min-height: 1.8rem;
    padding: 0.15rem 0.5rem;
    text-align: center;
  }
</style>
