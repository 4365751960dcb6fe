<!-- @component How held keys repeat and drop. -->
<script lang="ts" module>
  /** Kept while the game runs. The settings themselves are always in milliseconds. */
  let isInFrames = $state(false);
</script>

<script lang="ts">
  import type { Handling } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import { toFrames, toMs } from '../../frames';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  interface Props {
    handling: Handling;
    onchange: (patch: Partial<Handling>) => void;
  }
  const { handling, onchange: change }: Props = $props();

  const words = text.settings;
  const { limits, defaults } = $derived(app.preferences);
</script>

{#snippet delay(
  name: keyof Handling & `${string}_ms`,
  label: string,
  about: string,
  usualMost: number,
  inFrames = isInFrames,
)}
  {const shown = $derived(inFrames ? toFrames : (ms: number) => ms)}
  <Slider
    {label}
    {about}
    usualMost={shown(usualMost)}
    step={inFrames ? 0.1 : 1}
    unit={inFrames ? words.units.frames : words.units.ms}
    value={shown(handling[name])}
    limits={[shown(limits.delay_ms[0]), shown(limits.delay_ms[1])]}
    onchange={(time) => change({ [name]: inFrames ? toMs(time) : time })}
  />
{/snippet}

<section class="card">
  <h2 class="label">{words.sideways}</h2>
  {@render delay('das_ms', words.das, words.dasAbout, 333)}
  {@render delay('arr_ms', words.arr, words.arrAbout, 100)}
  {@render delay('das_cut_ms', words.dasCut, words.dasCutAbout, 100)}
  <Choice
    label={words.timesIn}
    values={[false, true]}
    names={Object.values(words.timesInOptions)}
    value={isInFrames}
    onchange={(chosen) => (isInFrames = chosen)}
  />
</section>
<section class="card">
  <h2 class="label">{words.dropping}</h2>
  <Choice
    label={words.softDrop}
    values={[false, true]}
    names={Object.values(words.softDropOptions)}
    value={handling.soft_drop === 'instant'}
    onchange={(instant) => change({ soft_drop: instant ? 'instant' : defaults.handling.soft_drop })}
  />
  {#if handling.soft_drop !== 'instant'}
    <Slider
      label={words.softDropFactor}
      unit={words.units.times}
      value={handling.soft_drop}
      limits={limits.soft_drop}
      usualMost={60}
      onchange={(soft_drop) => change({ soft_drop })}
    />
  {/if}
  {@render delay('hard_drop_guard_ms', words.guard, words.guardAbout, 300, false)}
</section>
