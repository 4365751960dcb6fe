<!-- @component Things that the player saves under a name, takes up again, and deletes. -->
<script lang="ts">
  import { app } from '../state.svelte';
  import { text } from '../text';
  import Confirm from './Confirm.svelte';

  interface Props {
    names: string[];
    words: {
      name: string;
      save: string;
      about: string;
      none: string;
      confirm: string;
    };
    /** Why nothing can be saved now, if so. */
    refusal?: string;
    isInUse?: (name: string) => boolean;
    onsave: (name: string) => void;
    onopen: (name: string) => void;
    ondelete: (name: string) => void;
  }
  const { names, words, refusal, isInUse, onsave, onopen, ondelete }: Props = $props();

  let typed = $state('');
  let problem: string | undefined = $state();
  let field: HTMLInputElement;
  let doomed: string | undefined = $state();

  function save(event: SubmitEvent): void {
    event.preventDefault();
    problem = refusal ?? (typed.trim() ? undefined : text.needsName);
    if (problem) {
      field.focus();
    } else {
      onsave(typed.trim());
      typed = '';
    }
  }

  function answer(confirmed: boolean): void {
    if (doomed !== undefined && confirmed) {
      ondelete(doomed);
      field.focus();
    }
    doomed = undefined;
  }
</script>

<form class="card" onsubmit={save}>
  <div class="row">
    <input
      bind:this={field}
      type="text"
      maxlength={app.preferences.limits.name_length}
      aria-label={words.name}
      placeholder={words.name}
      bind:value={typed}
      oninput={() => (problem = undefined)}
    >
    <button type="submit" class="button small">{words.save}</button>
  </div>
  {#if problem}
    <p class="note problem" role="alert">{problem}</p>
  {:else}
    <p class="note">{words.about}</p>
  {/if}
</form>
<section class="card">
  {#each names as name, index (index)}
    <div class="row">
      <button
        type="button"
        class="button small open"
        aria-pressed={isInUse?.(name)}
        onclick={() => onopen(name)}
      >
        <bdi>{name}</bdi>
      </button>
      <button
        type="button"
        class="button small"
        aria-label={text.scores.ofGame({ action: text.scores.remove, game: name })}
        onclick={() => (doomed = name)}
      >
        {text.scores.remove}
      </button>
    </div>
  {:else}
    <p class="note">{words.none}</p>
  {/each}
</section>
{#if doomed !== undefined}
  <Confirm
    question={words.confirm}
    detail={text.goneForGood({ name: doomed })}
    action={text.scores.remove}
    onanswer={answer}
  />
{/if}

<style>
  input,
  .open {
    flex: 1;
    width: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
</style>
