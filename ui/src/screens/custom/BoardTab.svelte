<script lang="ts">
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { bound } from './bound';

  const FIRST_GARBAGE_SECONDS = 5;

  const words = text.custom;
  const { limits } = $derived(app.preferences);
  const { custom } = $derived(app.settings);
  const setGarbageEvery = (garbage_every_s: number | null): Promise<void> =>
    app.change({ custom: { garbage_every_s } });
</script>

<section class="card">
  <h2 class="label">{text.settings.size}</h2>
  {#if custom.rules === 'classic'}
    <p class="note">{words.classicBoard}</p>
  {:else}
    <Slider label={text.settings.width} limits={limits.width} {...bound('width')} />
    <Slider label={text.settings.height} limits={limits.height} {...bound('height')} />
  {/if}
</section>
<section class="card">
  <h2 class="label">{words.garbage}</h2>
  <Slider
    label={words.garbageRows}
    about={words.garbageRowsAbout}
    limits={limits.garbage_rows}
    {...bound('garbage_rows')}
  />
  {#if custom.rules !== 'classic'}
    <Switch
      label={words.garbageRises}
      value={custom.garbage_every_s !== null}
      onchange={(on) => setGarbageEvery(on ? FIRST_GARBAGE_SECONDS : null)}
    />
    {#if custom.garbage_every_s !== null}
      <Slider
        label={words.garbageEvery}
        unit={text.settings.units.seconds}
        value={custom.garbage_every_s}
        limits={limits.seconds}
        usualMost={30}
        onchange={setGarbageEvery}
      />
    {/if}
  {/if}
</section>
