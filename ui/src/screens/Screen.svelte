<!-- @component One screen of the stack. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { ScreenKind } from '../bindings';
  import { lazy } from './lazy.svelte';

  // Only the menu is loaded at the start.
  const Play = lazy(() => import('./play/Play.svelte'));
  const Result = lazy(() => import('./result/Result.svelte'));
  const MatchResult = lazy(() => import('./result/MatchResult.svelte'));
  const Help = lazy(() => import('./Help.svelte'));
  const Rounds = lazy(() => import('./imports/Rounds.svelte'));
  const Editor = lazy(() => import('./practice/Editor.svelte'));
  const Replay = lazy(() => import('./Replay.svelte'));
  const Review = lazy(() => import('./review/Review.svelte'));
  const Versus = lazy(() => import('./versus/Versus.svelte'));

  /** Their tabs, filters and scrolling are the page's own, so they stay mounted under another screen. */
  const KEPT: Partial<Record<ScreenKind, { current: Component | undefined }>> = {
    scores: lazy(() => import('./records/Scores.svelte')),
    history: lazy(() => import('./records/History.svelte')),
    insights: lazy(() => import('./insights/Insights.svelte')),
    train: lazy(() => import('./train/Train.svelte')),
    openers: lazy(() => import('./train/Openers.svelte')),
    settings: lazy(() => import('./settings/Settings.svelte')),
    custom: lazy(() => import('./custom/Custom.svelte')),
  };
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { OpenScreen } from '../bindings';
  import { ownScreenKeys } from '../input/screen-keys';
  import { app } from '../state.svelte';
  import Menu from './menu/Menu.svelte';

  const { screen, isShown }: { screen: OpenScreen; isShown: boolean } = $props();
  const { id, kind } = $derived(screen);

  const Kept = $derived(KEPT[kind]?.current);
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
      <Rounds.current id={screen.import} />
    {/if}
  </div>
{:else if isShown}
  {#if kind === 'menu'}
    <Menu />
  {:else if kind === 'versus'}
    <Versus.current />
  {:else if kind === 'help'}
    <Help.current />
  {:else if kind === 'replay' && replay}
    <Replay.current {replay} />
  {:else if kind === 'review' && review}
    <Review.current {review} />
  {:else if kind === 'editor' && game?.practice?.draft}
    <Editor.current {game} draft={game.practice.draft} />
  {:else if kind === 'result' && game?.phase.kind === 'over' && result && players}
    <MatchResult.current {game} {players} cause={game.phase.cause} standing={result.standing} />
  {:else if kind === 'result' && game?.phase.kind === 'over' && result}
    <Result.current {game} cause={game.phase.cause} whenStored={result.standing} />
  {:else if (kind === 'game' || kind === 'practice') && game}
    <Play.current {game} />
  {/if}
{/if}
