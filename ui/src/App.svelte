<script lang="ts">
  import { tick } from 'svelte';
  import Appearance from './Appearance.svelte';
  import Notices from './controls/Notices.svelte';
  import { onFocusGained, onFocusLost, onKeyDown, onKeyUp, playKeys } from './input/keyboard';
  import Custom from './screens/custom/Custom.svelte';
  import Help from './screens/Help.svelte';
  import Menu from './screens/menu/Menu.svelte';
  import Play from './screens/play/Play.svelte';
  import Editor from './screens/practice/Editor.svelte';
  import Replay from './screens/Replay.svelte';
  import History from './screens/records/History.svelte';
  import Scores from './screens/records/Scores.svelte';
  import Result from './screens/result/Result.svelte';
  import Review from './screens/review/Review.svelte';
  import Settings from './screens/settings/Settings.svelte';
  import Versus from './screens/Versus.svelte';
  import { app } from './state.svelte';

  const { serial, game, replay, review, result } = $derived(app.snapshot);
  const isPaused = $derived(game?.phase.kind === 'paused');
  const isWatching = $derived(replay !== null || review !== null);

  $effect(() => {
    if (serial > 0 && !isPaused) playKeys.carryOver();
  });

  $effect.pre(() => {
    const opener = isWatching && document.activeElement;
    if (opener instanceof HTMLElement) return () => void tick().then(() => opener.focus());
  });
</script>

<svelte:window
  onkeydown={onKeyDown}
  onkeyup={onKeyUp}
  onblur={onFocusLost}
  onfocus={onFocusGained}
/>

<Appearance />

{#if review}
  <Review {review} />
{:else if replay}
  <Replay {replay} />
{/if}

<!-- A list stays behind its replay, to be found as it was left. -->
{#if app.page === 'scores'}
  <div hidden={isWatching}><Scores /></div>
{:else if app.page === 'history'}
  <div hidden={isWatching}><History /></div>
{:else if !isWatching}
  {#if app.page === 'settings'}
    <Settings />
  {:else if app.page === 'custom'}
    <Custom />
  {:else if app.page === 'versus'}
    <Versus />
  {:else if app.page === 'help'}
    <Help />
  {:else if !game}
    <Menu />
  {:else if game.practice?.draft}
    <Editor {game} draft={game.practice.draft} />
  {:else if game.phase.kind === 'over' && result}
    <Result {game} cause={game.phase.cause} standing={result.standing} />
  {:else}
    {#key serial}
      <Play {game} />
    {/key}
  {/if}
{/if}
<Notices />
