<script lang="ts">
  import type { Preset } from '../../bindings';
  import Confirm from '../../controls/Confirm.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const words = text.custom;
  const { custom, presets } = $derived(app.settings);

  let name = $state('');
  let field: HTMLInputElement;
  let doomed: Preset | undefined = $state.raw();
  const without = (unwanted: string): Preset[] =>
    presets.filter((preset) => preset.name !== unwanted);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const trimmed = name.trim();
    if (trimmed) void app.change({ presets: [{ name: trimmed, custom }, ...without(trimmed)] });
    name = '';
  }

  function answer(confirmed: boolean): void {
    if (doomed && confirmed)
      void app.change({ presets: without(doomed.name) }).then(() => field.focus());
    doomed = undefined;
  }
</script>

<form class="card" onsubmit={save}>
  <div class="row">
    <input
      bind:this={field}
      type="text"
      maxlength={app.preferences.limits.name_length}
      aria-label={words.presetName}
      placeholder={words.presetName}
      bind:value={name}
    >
    <button type="submit" class="button small">{words.save}</button>
  </div>
  <p class="note">{words.saveAbout}</p>
</form>
<section class="card">
  {#each presets as preset, index (index)}
    <div class="row">
      <button
        type="button"
        class="button small load"
        aria-pressed={JSON.stringify(preset.custom) === JSON.stringify(custom)}
        onclick={() => app.change({ custom: preset.custom })}
      >
        <bdi>{preset.name}</bdi>
      </button>
      <button
        type="button"
        class="button small"
        aria-label={text.scores.ofGame(text.scores.remove, preset.name)}
        onclick={() => (doomed = preset)}
      >
        {text.scores.remove}
      </button>
    </div>
  {:else}
    <p class="note">{words.noPresets}</p>
  {/each}
</section>
{#if doomed}
  <Confirm
    question={words.confirm}
    detail={words.confirmDetail(doomed.name)}
    action={text.scores.remove}
    onanswer={answer}
  />
{/if}

<style>
  input,
  .load {
    flex: 1;
    width: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
</style>
