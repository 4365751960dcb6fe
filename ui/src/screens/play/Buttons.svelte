<!-- @component The play keys for mouse and touch. A button is down for as long as it is held. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { View } from '../../bindings';
  import Icon from '../../controls/Icon.svelte';
  import { playKeys } from '../../input/keyboard';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import type { ButtonAction } from '../../text/keys';
  import { isOffered } from './actions';

  const { game }: { game: View } = $props();

  /** One group for each thumb, and the rarely wanted ones between. */
  const GROUPS: ButtonAction[][] = [
    ['left', 'soft', 'right', 'hard'],
    ['pause', 'restart', 'hint', 'autoplay'],
    ['hold', 'flip', 'ccw', 'cw'],
  ];
  const source = (action: ButtonAction): string => `button ${action}`;
  /** In a match of the ladder or of two people the robot gives no help. */
  const isUnaided = $derived(app.snapshot.stakes || app.snapshot.players);
  const isShown = (action: ButtonAction): boolean =>
    isOffered(action, game) && !(isUnaided && ['hint', 'autoplay'].includes(action));

  function press(event: PointerEvent, action: ButtonAction): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    playKeys.hold(source(action), action);
  }

  onDestroy(() => {
    for (const action of GROUPS.flat()) playKeys.release(source(action));
  });
</script>

<div class="buttons">
  {#each GROUPS as group, index (index)}
    <div class="group">
      {#each group.filter((action) => isShown(action)) as action (action)}
        <button
          type="button"
          class="button"
          tabindex="-1"
          data-pointer-only
          title={text.actions[action]}
          onmousedown={(event) => event.preventDefault()}
          onpointerdown={(event) => press(event, action)}
          onlostpointercapture={() => playKeys.release(source(action))}
        >
          <Icon name={action} />
          <span>{text.shortActions[action]}</span>
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .buttons {
    display: flex;
    justify-content: space-between;
    gap: 0.8rem;
    width: min(100%, 64rem);
    margin: 0 auto;
    padding: 0 0.8rem 0.8rem;
    touch-action: none;
  }

  .group {
    display: grid;
    grid-auto-columns: minmax(0, 4.5rem);
    grid-auto-flow: column;
    min-width: 0;
    gap: 0.4rem;
  }

  button {
    height: clamp(3rem, 8.5vh, 4.2rem);
    padding: 0;
    font-size: 1.1rem;
  }

  button:active {
    background: var(--accent);
    color: var(--page);
  }

  span {
    font-size: min(0.75rem, 1.3vw);
    font-weight: 500;
  }

  @media (orientation: portrait) {
    span {
      font-size: 0.75rem;
    }

    .group {
      grid-template-rows: 1fr 1fr;
    }

    .group:first-child {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 4.5rem));
    }

    .group:first-child button:nth-child(odd) {
      order: -1;
    }
  }
</style>
