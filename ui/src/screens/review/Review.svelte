<script lang="ts">
  import type { ReviewControl, ReviewView, Strictness } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import Back from '../../controls/Back.svelte';
  import CopyLink from '../../controls/CopyLink.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import Split from '../../controls/Split.svelte';
  import { takeShortcuts } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { modeAndGoal } from '../../text/category';
  import { importTitle, shownName } from '../imports/names';
  import { playerName } from '../two-players/players';
  import Accuracy from './Accuracy.svelte';
  import Highlights from './Highlights.svelte';
  import Move from './Move.svelte';
  import Overview from './Overview.svelte';
  import Shortcut from './Shortcut.svelte';
  import { legendOf } from './verdict';

  const { review }: { review: ReviewView } = $props();
  const { field, imported, strictness } = $derived(review);
  const words = text.review;
  const NEXT_STRICTNESS: Record<Strictness, Strictness> = {
    beginner: 'intermediate',
    intermediate: 'expert',
    expert: 'beginner',
  };

  const subject = $derived.by(() => {
    if (review.player) return playerName(...review.player);
    if (!imported) return modeAndGoal(review.category);
    const { source, kind, player, round } = imported;
    const hasRounds = kind === 'league' || kind === 'versus';
    return hasRounds
      ? text.imports.game({ name: shownName(player), round: round + 1 })
      : importTitle(source, kind);
  });
  const isFlawless = $derived(review.costliest.length === 0);

  let isCopying = $state(false);
  let showsTime = $state(false);

  const control = (command: ReviewControl) => () => backend.controlReview(command);
  takeShortcuts({
    ArrowLeft: control({ step: { forward: false } }),
    ArrowRight: control({ step: { forward: true } }),
    ArrowUp: control({ step_to_weak_move: { forward: false } }),
    Home: control({ show: 0 }),
    End: () => backend.controlReview({ show: review.moves }),
  });
</script>

<Split fromTop caption={legendOf(review)}>
  <header class="row spread">
    <h1 class="label">{words.title} · <bdi>{subject}</bdi></h1>
    <Back onclick={backend.back} />
  </header>
  <Accuracy {review} />
  <Highlights {review} bind:showsTime />
  <Overview {review} {showsTime} />
  <Move {review} {showsTime} />

  <div class="row actions">
    <Shortcut code="KeyP" label={words.playFromHere} primary onpress={backend.playFromHere} />
    <Shortcut
      code="ArrowDown"
      label={words.nextMistake}
      disabled={isFlawless}
      onpress={control({ step_to_weak_move: { forward: true } })}
    />
    <Shortcut code="Space" label={words.followRobot} onpress={control('follow_robot')} />
    <Shortcut
      code="KeyR"
      label={words.retry}
      disabled={isFlawless}
      onpress={backend.retryMistakes}
    />
    <Shortcut code="KeyC" label={text.fumen.copy} onpress={() => (isCopying = true)} />
  </div>
  <div class="row spread">
    <p class="note">
      <KeyNote codes={['ArrowLeft', 'ArrowRight']} does={text.replay.hints.step} />
    </p>
    <Shortcut
      code="KeyS"
      label={words.strictness.current({ level: words.strictness.levels[strictness].name })}
      title={words.strictness.levels[strictness].about}
      onpress={() => app.change({ strictness: NEXT_STRICTNESS[strictness] })}
    />
  </div>

  {#snippet board(room)}
    <Board dimmed size={review.category} {field} marks={review.remarks.marks} {room} />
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

  .actions {
    gap: 0.35rem;
  }
</style>
