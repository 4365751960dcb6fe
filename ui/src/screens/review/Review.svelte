<script lang="ts">
  import type { Grade, ReviewControl, ReviewView } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import PieceIcon from '../../board/PieceIcon.svelte';
  import Back from '../../controls/Back.svelte';
  import CopyLink from '../../controls/CopyLink.svelte';
  import Glossary from '../../controls/Glossary.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import Split from '../../controls/Split.svelte';
  import Strokes from '../../controls/Strokes.svelte';
  import { keyLabel } from '../../input/key-labels';
  import { takeShortcuts } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import { shownName } from '../imports/names';
  import Chart from './Chart.svelte';
  import Judgement from './Judgement.svelte';

  const { review }: { review: ReviewView } = $props();
  const { field, finesse, imported, line, stats } = $derived(review);
  const words = text.review;
  const WEAK: [Grade, 2 | 3 | 4][] = [
    ['inaccuracy', 2],
    ['mistake', 3],
    ['blunder', 4],
  ];
  const ICON_CELL = 8;

  const subject = $derived.by(() => {
    if (!imported) return text.modeAndGoal(review.category);
    const { source, kind, player, round } = imported;
    const hasRounds = kind === 'league' || kind === 'versus';
    return hasRounds
      ? text.imports.game(shownName(player), round)
      : text.imports.title(source, kind);
  });

  let isCopying = $state(false);

  const control = (command: ReviewControl) => () => backend.controlReview(command);
  const showCostly = (place: number) => () => {
    const moment = review.costliest[place];
    if (moment) void backend.controlReview({ show: moment.index });
  };
  const SHORTCUTS: Record<string, () => unknown> = {
    ArrowLeft: control({ step: { forward: false } }),
    ArrowRight: control({ step: { forward: true } }),
    ArrowUp: control({ step_to_weak_move: { forward: false } }),
    ArrowDown: control({ step_to_weak_move: { forward: true } }),
    Home: control({ show: 0 }),
    End: () => backend.controlReview({ show: review.moves }),
    Digit1: showCostly(0),
    Digit2: showCostly(1),
    Digit3: showCostly(2),
    Space: control('follow_robot'),
    KeyP: backend.playFromHere,
    KeyR: backend.retryMistakes,
    KeyC: () => (isCopying = true),
  };
  takeShortcuts(SHORTCUTS);
</script>

{#snippet action(code: string, label: string, isPrimary = false, disabled = false)}
  <button
    type="button"
    class={['button small', isPrimary && 'primary']}
    {disabled}
    onclick={SHORTCUTS[code]}
  >
    {label} <kbd>{keyLabel(code)}</kbd>
  </button>
{/snippet}

<Split caption={line ? words.line(...line) : field.hint ? words.legend : words.legendAlone}>
  <header class="row spread">
    <h1 class="label">{words.title} · <bdi>{subject}</bdi></h1>
    <Back onclick={backend.back} />
  </header>
  <div class="row spread">
    <p>
      <strong>{review.accuracy === null ? '–' : Math.round(review.accuracy)}</strong>
      <span class="note">{words.accuracy}</span>
    </p>
    <p class="row counts">
      {#each WEAK as [grade, place] (grade)}
        <span
          ><b data-grade={grade}>{review.counts[place]}</b>
          {words.counted(grade, review.counts[place])}</span
        >
      {/each}
    </p>
  </div>

  <section class="card">
    <div class="row spread status">
      <h2 class="label">{words.chart}</h2>
      {#if review.is_judging}
        <progress value={review.judged} max={review.moves} aria-label={words.progress}></progress>
        <button type="button" class="note" onclick={control('stop')}>{words.stop}</button>
      {:else if review.judged < review.moves}
        <span class="note">{words.stopped(review.judged, review.moves)}</span>
      {/if}
    </div>
    <Chart {review} />
    <div class="row costliest">
      <span class="note">{review.costliest.length > 0 ? words.costliest : words.noWeakMoves}</span>
      {#each review.costliest as { index, grade }, place (index)}
        <button
          type="button"
          class="button small"
          data-grade={grade}
          aria-current={index === review.index}
          onclick={showCostly(place)}
        >
          {words.piece(index + 1)} <kbd>{place + 1}</kbd>
        </button>
      {/each}
    </div>
  </section>

  <section class="card move">
    <Judgement index={review.index} judgement={review.judgement} />
    <div class="row note">
      {#if field.hold}
        {text.play.hold}
        <PieceIcon figure={field.hold} cellSize={ICON_CELL} align="left" />
      {/if}
      {words.queue}
      {#each field.next as figure, place (place)}
        <PieceIcon {figure} cellSize={ICON_CELL} align="left" />
      {/each}
    </div>
    {#if finesse && finesse.used > finesse.shortest.length}
      <p class="note">{text.finesse.tooMany(finesse)} <Strokes strokes={finesse.shortest} /></p>
    {:else if finesse}
      <p class="note">{text.finesse.fewest}</p>
    {/if}
  </section>

  <div class="row actions">
    {@render action('KeyP', words.playFromHere, true)}
    {@render action('ArrowDown', words.nextMistake, false, review.costliest.length === 0)}
    {@render action('Space', words.followRobot)}
    {@render action('KeyR', words.retry, false, review.costliest.length === 0)}
    {@render action('KeyC', text.fumen.copy)}
  </div>
  <p class="row note">
    <KeyNote codes={['ArrowLeft', 'ArrowRight']} does={text.replay.hints.step} />
    {#if stats.finesse_judged > 0}
      <span class="total">{text.finesse.ofGame(stats)}</span>
    {/if}
  </p>
  <Glossary of={finesse ? [text.finesse.fewest] : []} />

  {#snippet board(room)}
    <Board dimmed size={review.category} {field} {room} />
  {/snippet}
</Split>
{#if isCopying}
  <CopyLink onclose={() => (isCopying = false)} />
{/if}

<style>
  h1 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  strong {
    font-size: 3.2rem;
    letter-spacing: -0.03em;
    line-height: 1;
  }

  .counts {
    gap: 0.9rem;
  }

  [aria-current="true"] {
    box-shadow: inset 0 0 0 1px;
  }

  .status {
    height: 1.2rem;
  }

  .costliest {
    min-height: 2.2rem;
  }

  progress {
    flex: 1;
    height: 0.4rem;
    accent-color: var(--accent);
  }

  .move {
    grid-template-rows: 1fr auto 1.6rem;
    min-height: 11.5rem;
  }

  .actions {
    gap: 0.35rem;
  }

  .actions button {
    padding-inline: 0.55rem;
  }

  .button kbd {
    margin-left: 0.3rem;
    padding-block: 0;
    font-size: 0.8em;
  }

  .total {
    margin-left: auto;
  }
</style>
