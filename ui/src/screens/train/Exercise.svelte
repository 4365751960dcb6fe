<!-- @component What a course's panel says of the exercise on the board. -->
<script lang="ts">
  import type { RouteView, TrainView } from '../../bindings';
  import Glossary from '../../controls/Glossary.svelte';
  import Strokes from '../../controls/Strokes.svelte';
  import { text } from '../../text';
  import { list } from '../../text/format';
  import { explain, tooManyKeys } from '../../text/moves';
  import { openerSays } from '../../text/openers';
  import { comesBack, goalOf, lessonSays } from '../../text/train';
  import Judgement from '../review/Judgement.svelte';
  import Picture from './Picture.svelte';
  import RatingChange from './RatingChange.svelte';
  import Summary from './Summary.svelte';

  const { train }: { train: TrainView } = $props();
  const { exercise, rating } = $derived(train);
  const words = text.train;
</script>

{#snippet keys(route: RouteView | null)}
  {#if route}
    <p class="note">{text.review.approaches[route.approach]} <Strokes strokes={route.keys} /></p>
  {/if}
{/snippet}

{#if exercise?.kind === 'puzzle'}
  {const { state, result } = $derived(exercise)}
  {const goal = $derived(goalOf(exercise.goal))}
  <h2 class="label">{words.puzzle.rated({ rating: String(exercise.rating) })}</h2>
  <p class="task">{goal}</p>
  <p role="status" class={state.kind}>
    {#if state.kind === 'open'}
      <span class="note"
        >{words.puzzle.left({ moves: exercise.moves_left, done: exercise.done })}</span
      >
    {:else if state.kind === 'met'}
      {words.puzzle.met[rating ? (result ?? 'solved') : 'solved']}
    {:else if state.kind === 'watching'}
      {words.puzzle.watching({ piece: state.piece, of: state.of })}
    {:else}
      {words.puzzle.states[state.kind]}
    {/if}
  </p>
  {@render keys(exercise.route)}
  {#if rating}
    <dl>
      <RatingChange
        name={rating.theme
          ? words.puzzle.yoursAt({ theme: words.themes[rating.theme] })
          : words.puzzle.yours}
        {rating}
      />
    </dl>
  {/if}
  {#if train.habit}
    <p class="note">
      {words.puzzle.forHabit({ habit: text.insights.habits.kinds[train.habit].name })}
    </p>
  {:else if state.kind === 'open' && !exercise.route && exercise.goal.kind !== 'combo'}
    <Glossary of={[goal]} />
  {/if}
{:else if exercise?.kind === 'opener'}
  {const { step, state, names, built } = $derived(exercise)}
  {const bag = $derived(exercise.bag === 'first' ? text.openers.firstBag : text.openers.secondBag)}
  {const name = $derived(built ?? (step === 'real_bag' ? undefined : names[0]))}
  <h2 class="label">{text.openers.steps[step]}</h2>
  {#if name && (train.plan.kind !== 'opener' || step === 'real_bag')}
    <p class="task"><bdi>{name}</bdi></p>
  {/if}
  <p role="status" class={state}>{openerSays(exercise)}</p>
  {#if !name}
    <p class="note">{text.openers.learnt({ names: list(names) })}</p>
  {:else if step === 'memory' && exercise.next_step === 'real_bag'}
    <p>{text.openers.nowLearnt}</p>
  {/if}
  {#if exercise.picture}
    <Picture rows={exercise.picture} label={bag} />
  {/if}
  {@render keys(exercise.route)}
{:else if exercise?.kind === 'card'}
  {#if exercise.judgement}
    {const { grade } = $derived(exercise.judgement)}
    <Judgement
      verdict={{
        title: text.review.grades[grade],
        grade,
        said: explain(exercise.judgement, 0),
      }}
      route={exercise.route}
    />
    <p class="note">
      {words.card.was({ habit: text.insights.habits.kinds[exercise.habit].name })}
      {comesBack(exercise)}
    </p>
  {:else}
    <h2 class="label">{words.card.title}</h2>
    <p class="task">{words.card.ask}</p>
    {#if exercise.is_mirrored}
      <p class="note">{words.card.mirrored}</p>
    {/if}
    {@render keys(exercise.route)}
  {/if}
{:else if exercise?.kind === 'finesse'}
  {const { miss } = $derived(exercise)}
  <h2 class="label">{words.placed({ placed: exercise.placed, of: exercise.of })}</h2>
  <p class="note">{text.practice.drillAbout}</p>
  <p role="status">
    {#if miss}
      {miss.is_elsewhere ? text.practice.elsewhere : tooManyKeys(miss.finesse)}
      <Strokes strokes={miss.finesse.shortest} />
    {/if}
  </p>
{:else if exercise?.kind === 'lesson'}
  <h2 class="label">{words.lessons[exercise.step].name}</h2>
  <p class="note">{words.lessons[exercise.step].idea}</p>
  <p role="status" class={['task', exercise.state]}>
    {lessonSays(exercise.step, exercise.state)}
  </p>
  {@render keys(exercise.route)}
{:else if exercise}
  <Summary summary={exercise} {train} />
{/if}

<style>
  .task {
    font-weight: 600;
  }

  .met,
  .built,
  .first_bag_built,
  .done {
    color: var(--good);
    font-weight: 600;
  }

  .failed,
  .stray,
  .dead_end,
  .hole,
  .astray {
    color: var(--danger);
  }
</style>
