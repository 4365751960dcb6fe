<script lang="ts">
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import TryOut from '../settings/TryOut.svelte';
  import { bound } from './bound';

  const FIRST_FIXED_FALL_MS = 500;

  const words = text.custom;
  const { ms } = $derived(text.settings.units);
  const { limits } = $derived(app.preferences);
  const { custom } = $derived(app.settings);
  const setFall = (fall_ms: number | null): Promise<void> => app.change({ custom: { fall_ms } });
</script>

<section class="card">
  {#if custom.rules === 'modern' || custom.rules === 'classic'}
    <Slider
      label={text.settings.level}
      limits={custom.rules === 'classic' ? limits.classic_level : limits.level}
      {...bound('level')}
    />
    <Choice
      label={text.settings.rises}
      values={[true, false]}
      names={Object.values(text.settings.risesOptions)}
      {...bound('level_rises')}
    />
  {/if}
  {#if custom.rules !== 'classic'}
    <Choice
      label={words.fall}
      values={[false, true]}
      names={Object.values(words.fallOptions)}
      value={custom.fall_ms !== null}
      onchange={(fixed) => setFall(fixed ? FIRST_FIXED_FALL_MS : null)}
    />
    {#if custom.fall_ms !== null}
      <Slider
        label={words.fallTime}
        unit={ms}
        step={10}
        value={custom.fall_ms}
        limits={limits.fall_ms}
        usualMost={2000}
        onchange={setFall}
      />
    {/if}
  {/if}
  {#if custom.rules === 'modern'}
    <Slider
      label={words.lock}
      unit={ms}
      step={10}
      limits={limits.lock_ms}
      usualMost={2000}
      {...bound('lock_ms')}
    />
  {/if}
</section>
<TryOut />
