<!-- @component The openers: a list, and the one that has the focus with its three steps. -->
<script lang="ts">
  import type { OpenerEntry, OpenerStep } from '../../bindings';
  import Confirm from '../../controls/Confirm.svelte';
  import PageHeader from '../../controls/PageHeader.svelte';
  import { focusChosenControl, focusIf } from '../../input/navigation';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { share } from '../../text/format';
  import { aimOf } from '../../text/openers';
  import AddOpener from './AddOpener.svelte';
  import Picture from './Picture.svelte';
  import { startCourse } from './start';

  const words = text.openers;
  /** The orders of seven pieces. */
  const BAGS = 5040;
  const STEPS: OpenerStep[] = ['outlines', 'memory', 'real_bag'];
  const read = stored(backend.openers, () => app.snapshot.screens.at(-1)?.kind === 'openers');
  const openers = $derived(read.current ?? []);

  let picked: string | undefined = $state();
  let dialog: 'add' | 'delete' | null = $state(null);
  const shown = $derived(openers.find(({ name }) => name === picked) ?? openers[0]);

  function start({ name, step }: OpenerEntry, chosen = step ?? 'outlines'): void {
    startCourse({ kind: 'opener', name, step: chosen });
  }

  /** A single click only shows it. */
  function choose(opener: OpenerEntry, { detail }: MouseEvent): void {
    picked = opener.name;
    if (detail !== 1) start(opener);
  }

  function remove(isSure: boolean): void {
    dialog = null;
    if (!isSure || !shown) return;
    void backend.deleteOpener(shown.name);
    picked = undefined;
    requestAnimationFrame(focusChosenControl);
  }
</script>

<main>
  <div class="wide"><PageHeader page="openers" /></div>
  <div class="side" data-pane>
    <nav class="card list">
      {#each openers as opener, index (opener.name)}
        <button
          type="button"
          class="row spread"
          aria-current={opener === shown}
          onfocus={() => (picked = opener.name)}
          onclick={(event) => choose(opener, event)}
          {@attach focusIf(index === 0)}
        >
          <bdi>{opener.name}</bdi>
          {#if opener.step}
            <span class="note">{words.reached[opener.step]}</span>
          {/if}
        </button>
      {/each}
    </nav>
    <button type="button" class="button small" onclick={() => (dialog = 'add')}>{words.add}</button>
  </div>
  {#if shown}
    {const [first = [], ...seconds] = $derived(shown.pictures)}
    <section data-pane>
      <div class="card">
        <h2><bdi>{shown.name}</bdi></h2>
        <p>{shown.is_own ? words.own : aimOf(shown.name)}</p>
        <p class="note">
          {shown.starts_holding
            ? words.bagsHolding({ shape: shown.starts_holding, share: share(shown.bags, BAGS) })
            : words.bags({ share: share(shown.bags, BAGS) })}
        </p>
        <div class="row">
          {#each STEPS as step (step)}
            <button
              type="button"
              class={['button small', step === (shown.step ?? 'outlines') && 'primary']}
              disabled={step === 'real_bag' && shown.step !== 'real_bag'}
              onclick={() => start(shown, step)}
            >
              {words.steps[step]}
            </button>
          {/each}
          {#if shown.is_own}
            <button type="button" class="button small" onclick={() => (dialog = 'delete')}>
              {words.delete}
            </button>
          {/if}
        </div>
        <h3 class="label">{words.firstBag}</h3>
        <div class="first">
          <Picture rows={first} label={words.picture({ name: shown.name, bag: words.firstBag })} />
        </div>
        {#if seconds.length > 0}
          <h3 class="label">{words.secondBag}</h3>
          <div class="seconds">
            {#each seconds as rows, index (index)}
              <Picture {rows} label={words.picture({ name: shown.name, bag: words.secondBag })} />
            {/each}
          </div>
        {/if}
      </div>
      <p class="note">{words.stepsAbout}</p>
      {#if !shown.is_own}
        <p class="note">{words.credit}</p>
      {/if}
    </section>
  {/if}
</main>
{#if dialog === 'add'}
  <AddOpener onclose={() => (dialog = null)} onadded={(name) => (picked = name)} />
{:else if dialog === 'delete' && shown}
  <Confirm
    question={words.confirm}
    detail={text.goneForGood({ name: shown.name })}
    action={words.delete}
    onanswer={remove}
  />
{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 39rem) / min(18rem, 38%) minmax(0, 40rem);
    place-content: center;
    gap: 0.9rem;
    padding: 1.2rem;
  }

  .wide {
    grid-column: 1 / -1;
  }

  .side,
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
    overflow-wrap: anywhere;
  }

  section {
    overflow-y: auto;
  }

  /* The button under it stays put while the openers load. */
  nav {
    flex: 1;
    align-content: start;
    gap: 0;
  }

  nav button {
    gap: 0 0.5rem;
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    outline-offset: -2px;
    font-weight: 550;
    text-align: left;
  }

  [aria-current="true"] {
    background: var(--raised);
    box-shadow: inset 0.2rem 0 var(--accent);
  }

  h3 {
    margin-top: 0.4rem;
  }

  .first {
    width: min(100%, 14rem);
  }

  .seconds {
    display: grid;
    grid-template-columns: repeat(auto-fill, 8.5rem);
    align-items: end;
    gap: 0.7rem;
  }
</style>
