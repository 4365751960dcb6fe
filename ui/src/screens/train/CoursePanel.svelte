<!-- @component The panel beside the board in a course: the exercise, and the buttons on offer. -->
<script lang="ts">
  import type { Action, TrainCommand, TrainView } from '../../bindings';
  import KeyHint from '../../controls/KeyHint.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import { keyLabel } from '../../input/key-labels';
  import { isInPanel, keymap } from '../../input/keymap';
  import { takeKeys, takeShortcuts } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { practiceKey } from '../practice/keys';
  import { wayBack } from '../practice/way-back';
  import Exercise from './Exercise.svelte';
  import { commandLabel, courseTitle } from './labels';

  const { train }: { train: TrainView } = $props();
  const words = text.train;

  const ACTIONS: Partial<Record<TrainCommand, Action>> = {
    undo: 'undo',
    retry: 'restart',
    hint: 'hint',
  };
  const SHORTCUTS: Partial<Record<TrainCommand, string>> = { solution: 'KeyS', next: 'KeyN' };

  const isOver = $derived(train.exercise?.kind === 'summary');
  const isFree = (code: string): boolean =>
    !Object.values(keymap('keys', 'play')).some((codes) => codes.includes(code));

  /** The keys go back to the board. */
  function send(command: TrainCommand): void {
    if (app.scope !== 'play') return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    void backend.controlCourse(command);
  }

  /** While the board waits, a pad's arrows lead into the panel. A keyboard's may be meant for a piece. */
  function leadsIn(event: KeyboardEvent): boolean {
    if (event.isTrusted || !event.code.startsWith('Arrow') || isInPanel() || app.scope !== 'play')
      return false;
    document.querySelector<HTMLElement>('[data-panel] button')?.focus();
    return true;
  }

  takeShortcuts({ KeyS: () => send('solution'), KeyN: () => send('next') });
  takeKeys((event) => leadsIn(event) || practiceKey(event, undefined));
</script>

<aside class="card" data-panel>
  <header class="row spread">
    <h1><bdi>{courseTitle(train)}</bdi></h1>
    {#if train.place}
      <span class="note">{words.ofAll({ some: train.place[0], all: train.place[1] })}</span>
    {/if}
  </header>
  <div class="exercise"><Exercise {train} /></div>
  {#each train.offers as command, index (command)}
    {const isPrimary = $derived(train.is_waiting && index === 0)}
    {const [action, shortcut] = $derived([ACTIONS[command], SHORTCUTS[command]])}
    <button
      type="button"
      class={['button small row spread', isPrimary && 'primary']}
      onclick={() => send(command)}
    >
      {commandLabel(command, train)}
      {#if isPrimary}
        <kbd>{keyLabel('Enter')}</kbd>
      {:else if action}
        <KeyHint actions={[action]} does="" />
      {:else if shortcut && isFree(shortcut)}
        <kbd>{keyLabel(shortcut)}</kbd>
      {/if}
    </button>
  {/each}
  {const leaves = $derived(isOver && train.offers.length === 0)}
  <button
    type="button"
    class={['button small row spread', leaves && 'primary']}
    onclick={backend.leaveGame}
  >
    {wayBack()}
    {#if leaves}
      <kbd>{keyLabel('Enter')}</kbd>
    {/if}
  </button>
  <p class="row note"><KeyNote codes={['Tab']} does={text.practice.tabHint} /></p>
</aside>

<style>
  /* So that the words stay where they are when the buttons change. */
  @media (orientation: landscape) {
    aside.card {
      align-self: start;
      max-height: calc(100% - 1rem - 12vh);
      margin-top: 12vh;
    }
  }

  .exercise {
    display: grid;
    align-content: start;
    gap: 0.5rem;
    min-height: 11rem;
    overflow-wrap: anywhere;
  }

  header {
    align-items: baseline;
    gap: 0 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
