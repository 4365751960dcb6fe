<!-- @component The tools of practice, beside its board. Tab moves the keys into it, and Esc out again. -->
<script lang="ts">
  import type {
    Action,
    AllClearCommand,
    AttackRules,
    PracticeCommand,
    PracticeView,
  } from '../../bindings';
  import CopyLink from '../../controls/CopyLink.svelte';
  import KeyHint from '../../controls/KeyHint.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import Strokes from '../../controls/Strokes.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { keyLabel } from '../../input/key-labels';
  import { takeKeys } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import { tooManyKeys } from '../../text/moves';
  import { finderSays } from '../../text/practice';
  import Judgement from '../review/Judgement.svelte';
  import { ofGrade } from '../review/verdict';
  import AttackDialog from './AttackDialog.svelte';
  import Chances from './Chances.svelte';
  import { allClearKeys, practiceKey } from './keys';
  import OpenLink from './OpenLink.svelte';
  import Pages from './Pages.svelte';
  import Positions from './Positions.svelte';
  import { wayBack } from './way-back';

  interface Props {
    practice: PracticeView;
    hasHold: boolean;
    /** `null` in a rule set that has no choice. */
    attack: AttackRules | null;
  }
  const { practice, hasHold, attack }: Props = $props();
  const { puzzle, drill, page, all_clear, chances, all_clear_drill } = $derived(practice);
  const words = text.practice;
  const leave = $derived(wayBack());

  let dialog: 'open' | 'copy' | 'positions' | 'attack' | null = $state(null);

  takeKeys((event) => practiceKey(event, page?.index));

  /** The keys go back to the board. */
  function run(job: PracticeCommand | (() => unknown)): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (typeof job === 'function') job();
    else void backend.practise(job);
  }

  const runAllClear = (command: AllClearCommand) => run(() => backend.practiseAllClear(command));
</script>

{#snippet tool(
  label: string,
  job: PracticeCommand | (() => unknown),
  action?: Action,
  disabled = false,
)}
  <button type="button" class="button small row spread" {disabled} onclick={() => run(job)}>
    {label}
    {#if action}
      <KeyHint actions={[action]} does="" />
    {/if}
  </button>
{/snippet}

{#snippet allClearTool(label: string, command: AllClearCommand)}
  <button type="button" class="button small row spread" onclick={() => runAllClear(command)}>
    {label}
    {#each allClearKeys(command) as code (code)}
      <KeyNote codes={[code]} does="" />
    {/each}
  </button>
{/snippet}

{#snippet goOn(label: string, job: PracticeCommand | (() => unknown))}
  <button type="button" class="button small primary row spread" onclick={() => run(job)}>
    {label} <kbd>{keyLabel('Enter')}</kbd>
  </button>
{/snippet}

<aside class="card" data-panel>
  {#if puzzle}
    <h1>{text.review.retry}</h1>
    <p class="note">{words.solved({ solved: puzzle.solved, total: puzzle.total })}</p>
    {#if puzzle.judgement}
      <Judgement verdict={ofGrade(puzzle.index, puzzle.judgement)} route={puzzle.route} />
      {#if puzzle.solved === puzzle.total}
        <p>{words.allSolved}</p>
        {@render goOn(leave, backend.leaveGame)}
      {:else}
        <p class="note">
          {puzzle.is_right ? '' : puzzle.had_hint ? words.comesBackForHint : words.comesBack}
        </p>
        {@render goOn(words.next, 'next_puzzle')}
      {/if}
    {:else}
      <p>{(hasHold ? words.findBetterWithHold : words.findBetter)({ piece: puzzle.index + 1 })}</p>
      {@render tool(text.actions.hint, backend.hint, 'hint')}
    {/if}
    {@render tool(text.review.playFromHere, 'leave')}
  {:else if drill}
    <h1>{words.drill}</h1>
    <p class="note">{words.drillAbout}</p>
    <p>{words.drillScore({ right: drill.right, tries: drill.tries, streak: drill.streak })}</p>
    <p class="message" role="status">
      {#if drill.miss}
        {drill.miss.is_elsewhere ? words.elsewhere : tooManyKeys(drill.miss.finesse)}
        <Strokes strokes={drill.miss.finesse.shortest} />
      {/if}
    </p>
    {@render tool(words.endDrill, 'leave')}
  {:else if all_clear_drill}
    <h1>{text.allClear.drill}</h1>
    <p class="note">{text.allClear.drillAbout}</p>
    {const { clean, boards, streak, step, pieces } = $derived(all_clear_drill)}
    <p>{words.drillScore({ right: clean, tries: boards, streak })}</p>
    <p class="message" role="status">
      {step === 'playing' ? text.allClear.toGo({ pieces }) : text.allClear.steps[step]}
    </p>
    {#if all_clear_drill.pieces === 0}
      {@render goOn(words.next, 'next_puzzle')}
    {:else}
      {@render tool(text.actions.hint, backend.hint, 'hint')}
    {/if}
    {@render tool(words.endDrill, 'leave')}
  {:else}
    <h1>{text.modes.practice.name}</h1>
    {#if page}
      <Pages {page} />
      {#if page.has_moves}
        {@render tool(text.fumen.review, backend.review)}
      {/if}
    {/if}
    <div class="pair">
      {@render tool(text.actions.undo, 'undo', 'undo', !practice.can_undo)}
      {@render tool(text.actions.redo, 'redo', 'redo', !practice.can_redo)}
    </div>
    <div class="pair">
      {@render tool(text.actions.hint, backend.hint, 'hint')}
      {@render allClearTool(text.allClear.newBag, 'new_bag')}
    </div>
    {@render tool(text.actions.all_clear, 'find_all_clear', 'all_clear')}
    {@render allClearTool(text.allClear.chances, 'toggle_chances')}
    <div class={['message', { chances }]} role="status">
      {#if practice.ended !== null}
        <p class="note">{practice.ended ? words.dugOut : words.toppedOut}</p>
      {:else if all_clear}
        <p class="note">{finderSays(all_clear)}</p>
      {:else if chances}
        <Chances {chances} onoutline={(outline) => runAllClear({ outline })} />
      {/if}
    </div>
    <Switch
      label={words.gravity}
      value={practice.gravity}
      onchange={(gravity) => run({ gravity })}
    />
    {@render tool(words.edit, 'edit')}
    {@render tool(words.drill, 'drill')}
    {@render allClearTool(text.allClear.drill, 'drill')}
    {@render tool(text.positions.title, () => (dialog = 'positions'))}
    {@render tool(text.fumen.open, () => (dialog = 'open'))}
    {@render tool(text.fumen.copy, () => (dialog = 'copy'))}
    {#if attack}
      {@render tool(
        text.attackRules.inUse({ rules: text.attackRules.names[attack] }),
        () => (dialog = 'attack'),
      )}
    {/if}
  {/if}
  {#if !puzzle || puzzle.solved < puzzle.total}
    {@render tool(leave, backend.leaveGame)}
  {/if}
  <p class="row note"><KeyNote codes={['Tab']} does={words.tabHint} /></p>
</aside>
{#if dialog === 'open'}
  <OpenLink onclose={() => (dialog = null)} />
{:else if dialog === 'copy'}
  <CopyLink onclose={() => (dialog = null)} />
{:else if dialog === 'positions'}
  <Positions hasToppedOut={practice.ended !== null} onclose={() => (dialog = null)} />
{:else if dialog === 'attack' && attack}
  <AttackDialog {attack} onclose={() => (dialog = null)} />
{/if}

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
  }

  .pair .button {
    flex: auto;
  }

  .message {
    min-height: 3.6rem;
  }

  .message.chances {
    min-height: 4.8rem;
  }
</style>
