<!-- @component One screen of the stack. -->
<script lang="ts">
  import { type Component, untrack } from 'svelte';
  import type { OpenScreen, ScreenKind } from '../bindings';
  import { ownScreenKeys } from '../input/screen-keys';
  import { app } from '../state.svelte';
  import Custom from './custom/Custom.svelte';
  import Help from './Help.svelte';
  import Rounds from './imports/Rounds.svelte';
  import Insights from './insights/Insights.svelte';
  import Menu from './menu/Menu.svelte';
  import Play from './play/Play.svelte';
  import Editor from './practice/Editor.svelte';
  import Replay from './Replay.svelte';
  import History from './records/History.svelte';
  import Scores from './records/Scores.svelte';
  import MatchResult from './result/MatchResult.svelte';
  import Result from './result/Result.svelte';
  import Review from './review/Review.svelte';
  import Settings from './settings/Settings.svelte';
  import Openers from './train/Openers.svelte';
  import Train from './train/Train.svelte';
  import Versus from './versus/Versus.svelte';

  const { screen, isShown }: { screen: OpenScreen; isShown: boolean } = $props();
  const { id, kind } = $derived(screen);

  /** Their tabs, filters and scrolling are the page's own, so they stay mounted under another screen. */
  const KEPT: Partial<Record<ScreenKind, Component>> = {
    scores: Scores,
    history: History,
    insights: Insights,
    train: Train,
    openers: Openers,
    settings: Settings,
    custom: Custom,
  };
  const Kept = $derived(KEPT[kind]);
  const { game, replay, review, result, players } = $derived(app.snapshot);

  ownScreenKeys(untrack(() => id));

  let lastFocused: HTMLElement | undefined;
  $effect(() => {
    if (isShown) lastFocused?.focus();
  });
</script>

{#if Kept || screen.import !== null}
  <div hidden={!isShown} onfocusin={(event) => (lastFocused = event.target as HTMLElement)}>
    {#if screen.import === null}
      <Kept />
    {:else}
      <Rounds id={screen.import} />
    {/if}
  </div>
{:else if isShown}
  {#if kind === 'menu'}
    <Menu />
  {:else if kind === 'versus'}
    <Versus />
  {:else if kind === 'help'}
    <Help />
  {:else if kind === 'replay' && replay}
    <Replay {replay} />
  {:else if kind === 'review' && review}
    <Review {review} />
  {:else if kind === 'editor' && game?.practice?.draft}
    <Editor {game} draft={game.practice.draft} />
  {:else if kind === 'result' && game?.phase.kind === 'over' && result && players}
    <MatchResult {game} {players} cause={game.phase.cause} standing={result.standing} />
  {:else if kind === 'result' && game?.phase.kind === 'over' && result}
    <Result {game} cause={game.phase.cause} whenStored={result.standing} />
  {:else if (kind === 'game' || kind === 'practice') && game}
    <Play {game} />
  {/if}
{/if}
