<!-- @component The first screen: a few lines, and one step further in, every way to play. -->
<script lang="ts" module>
  let wasListOpen = false;
</script>

<script lang="ts">
  import { takeShortcuts } from '../../input/screen-keys';
  import { app } from '../../state.svelte';
  import { startCourse } from '../train/start';
  import Home from './Home.svelte';
  import ModeList from './ModeList.svelte';
  import WithDemo from './WithDemo.svelte';

  /** What has just been closed, whose line gets the focus back. */
  let cameFrom: typeof app.cameFrom | 'list' = $state(app.cameFrom);
  // Back from a mode's page leads to the list. A game leads back to the first lines.
  let isListOpen = $state(wasListOpen && (app.cameFrom === 'custom' || app.cameFrom === 'versus'));
  $effect(() => {
    wasListOpen = isListOpen;
  });

  function closeList(): void {
    [isListOpen, cameFrom] = [false, 'list'];
  }

  // The daily challenge may have changed since the page last asked.
  void app.refresh();

  takeShortcuts({ KeyW: () => startCourse({ kind: 'workout' }) });
</script>

<WithDemo>
  {#if isListOpen}
    <ModeList onback={closeList} />
  {:else}
    <Home {cameFrom} onlist={() => (isListOpen = true)} />
  {/if}
</WithDemo>
