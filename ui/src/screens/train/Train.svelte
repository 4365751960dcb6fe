<!-- @component What there is to train, beside where the player stands. -->
<script lang="ts">
  import type { FirstStep, PuzzleTheme, TrainingPlan } from '../../bindings';
  import MenuItem from '../../controls/MenuItem.svelte';
  import PageHeader from '../../controls/PageHeader.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { cardsAbout } from '../../text/train';
  import ResetDialog from './ResetDialog.svelte';
  import Standing from './Standing.svelte';
  import { startCourse } from './start';

  const words = text.train;
  const read = stored(backend.training, () => app.snapshot.screens.at(-1)?.kind === 'train');
  const training = $derived(read.current);

  type Entry = keyof typeof words.entries;
  let lit: Entry | undefined = $state();
  let theme: PuzzleTheme | null = $state(null);
  /** Until the player picks one, the first that has not been done. */
  let pickedLesson: number | undefined = $state();
  let isResetting = $state(false);

  const lessons = $derived(training?.first_steps ?? []);
  const lesson = $derived(
    pickedLesson ??
      Math.max(
        0,
        lessons.findIndex(([, isDone]) => !isDone),
      ),
  );
  const from: FirstStep = $derived(lessons[lesson]?.[0] ?? 'flat');
  const lessonsDone = $derived(lessons.filter(([, isDone]) => isDone).length);

  function stepTheme(by: number): void {
    const themes = training?.ratings.map((rating) => rating.theme) ?? [];
    theme = themes.at((themes.indexOf(theme) + by) % themes.length) ?? null;
  }

  function drillAllClears(): void {
    void backend.newBoard();
    void backend.practiseAllClear('drill');
  }

  const item = (entry: Entry, start: TrainingPlan | (() => unknown)) => ({
    label: words.entries[entry].name,
    onfocus: () => (lit = entry),
    onclick: () => (typeof start === 'function' ? start() : startCourse(start)),
  });
</script>

<main>
  <div class="wide"><PageHeader page="train" /></div>
  <nav>
    <MenuItem focused {...item('workout', { kind: 'workout' })} />
    <MenuItem
      {...item('puzzles', { kind: 'puzzles', theme })}
      detail={theme ? words.themes[theme] : words.mixed}
      onstep={stepTheme}
    />
    <MenuItem
      {...item('daily', { kind: 'daily' })}
      aside={training?.is_daily_solved ? words.solved : undefined}
    />
    <MenuItem
      {...item('rush', { kind: 'rush' })}
      aside={training?.best_rush ? text.menu.best({ result: training.best_rush }) : undefined}
    />
    <MenuItem
      {...item('cards', { kind: 'cards' })}
      aside={training?.cards ? words.due({ cards: training.cards_due }) : undefined}
    />
    <MenuItem
      {...item('openers', () => backend.open('openers'))}
      aside={training?.openers_learnt
        ? words.learnt({ openers: training.openers_learnt })
        : undefined}
    />
    <MenuItem {...item('all_clear', drillAllClears)} />
    <MenuItem {...item('finesse', { kind: 'finesse' })} />
    <MenuItem
      {...item('first_steps', { kind: 'first_steps', from })}
      aside={lessonsDone > 0 ? words.ofAll({ some: lessonsDone, all: lessons.length }) : undefined}
      detail={words.lessonNumber({ number: lesson + 1 })}
      onstep={(by) => (pickedLesson = (lesson + by + lessons.length) % (lessons.length || 1))}
    />
    <p class="note about">
      {#if lit === 'cards'}
        {training && cardsAbout(training)}
      {:else if lit}
        {words.entries[lit].about}
      {/if}
      {#if lit === 'first_steps'}
        <br>{words.lessons[from].name}
      {/if}
    </p>
  </nav>
  <div class="standing">
    {#if training}
      <Standing {training} />
    {/if}
    <button
      type="button"
      class="button small"
      onfocus={() => (lit = undefined)}
      onclick={() => (isResetting = true)}
    >
      {words.reset.open}
    </button>
  </div>
</main>
{#if isResetting}
  <ResetDialog onclose={() => (isResetting = false)} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 30rem) minmax(0, 17rem);
    place-content: safe center;
    gap: 0.9rem 2rem;
    padding: 1.2rem;
    overflow-y: auto;
  }

  .wide {
    grid-column: 1 / -1;
    padding-left: 1.1rem;
  }

  nav :global(.item .main) {
    padding-block: 0.45rem;
  }

  .about {
    min-height: 4rem;
    padding: 0.8rem 1.1rem 0;
  }

  .standing {
    display: grid;
    align-content: start;
    gap: 0.7rem;
  }

  .standing button {
    justify-self: end;
  }

  @media (orientation: portrait) {
    main {
      grid-template-columns: minmax(0, 33rem);
    }
  }
</style>
