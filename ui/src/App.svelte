<script lang="ts">
  import Notices from './controls/Notices.svelte';
  import { onFocusLost, onKeyDown, onKeyUp, playKeys } from './input/keyboard';
  import Help from './screens/Help.svelte';
  import Menu from './screens/Menu.svelte';
  import Pause from './screens/Pause.svelte';
  import Play from './screens/Play.svelte';
  import Result from './screens/Result.svelte';
  import Scores from './screens/Scores.svelte';
  import Settings from './screens/settings/Settings.svelte';
  import { app } from './state.svelte';

  const serial = $derived(app.snapshot.serial);
  $effect(() => {
    if (serial > 0) playKeys.carryOver();
  });
</script>

<svelte:window onkeydown={onKeyDown} onkeyup={onKeyUp} onblur={onFocusLost} />

{#if app.page === 'scores'}
  <Scores />
{:else if app.page === 'settings'}
  <Settings />
{:else if app.page === 'help'}
  <Help />
{:else if !app.game}
  <Menu />
{:else if app.game.phase.kind === 'over' && app.snapshot.result}
  <Result game={app.game} cause={app.game.phase.cause} standing={app.snapshot.result.standing} />
{:else}
  {#key serial}
    <Play game={app.game} />
  {/key}
  {#if app.game.phase.kind === 'paused'}
    <Pause category={app.game.category} />
  {/if}
{/if}
<Notices />
