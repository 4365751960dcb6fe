<script lang="ts">
  import type { ClassicExtra, Region, ShiftStyle, Transition } from '../../bindings';
  import { isShown, USUAL } from '../../classic';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import NextGame from './NextGame.svelte';

  const words = text.classic.settings;
  const { settings, limits } = $derived(app.preferences);
  const EXTRAS = Object.keys(words.extras) as ClassicExtra[];

  function show(changed: ClassicExtra, isOn: boolean): void {
    const isHidden = (extra: ClassicExtra): boolean =>
      extra === changed ? !isOn : !isShown(settings, extra);
    app.change({ classic_hidden: EXTRAS.filter(isHidden) });
  }
</script>

<section class="card">
  <h2 class="label">{words.game}</h2>
  <div>
    <Choice
      label={words.region}
      values={Object.keys(words.regions) as Region[]}
      names={Object.values(words.regions)}
      value={settings.classic_region ?? 'ntsc'}
      onchange={(classic_region) => app.change({ classic_region })}
    />
    <p class="note">{words.regionAbout}</p>
  </div>
  <Switch
    label={words.level39}
    value={settings.classic_level_39 ?? true}
    onchange={(classic_level_39) => app.change({ classic_level_39 })}
  />
  <div>
    <Choice
      label={words.start}
      values={Object.keys(words.starts) as (Transition | 'off')[]}
      names={Object.values(words.starts)}
      value={settings.classic_start ?? 'off'}
      onchange={(start: Transition | 'off') =>
        app.change({ classic_start: start === 'off' ? null : start })}
    />
    <p class="note">{words.startAbout}</p>
  </div>
</section>
<NextGame />
<section class="card">
  <h2 class="label">{words.hands}</h2>
  <p class="note">{words.handsAbout}</p>
  <div>
    <Choice
      label={words.style}
      values={Object.keys(words.styles) as (ShiftStyle | 'measured')[]}
      names={Object.values(words.styles)}
      value={settings.classic_style ?? 'measured'}
      onchange={(style: ShiftStyle | 'measured') =>
        app.change({ classic_style: style === 'measured' ? null : style })}
    />
    {#if !settings.classic_style}
      <p class="note">
        {settings.classic_measured_hz
          ? words.measured({ hz: settings.classic_measured_hz })
          : words.unmeasured}
      </p>
    {/if}
  </div>
  {#if settings.classic_style === 'tap'}
    <Slider
      label={words.tapRate}
      unit=" "
      value={settings.classic_tap_hz ?? USUAL.tapHz}
      limits={limits.tap_hz}
      onchange={(classic_tap_hz) => app.change({ classic_tap_hz })}
    />
  {/if}
  <Slider
    label={words.reaction}
    about={words.reactionAbout}
    unit={text.settings.units.ms}
    step={10}
    value={settings.classic_reaction_ms ?? USUAL.reactionMs}
    limits={limits.reaction_ms}
    onchange={(classic_reaction_ms) => app.change({ classic_reaction_ms })}
  />
</section>
<section class="card">
  <h2 class="label">{words.shown}</h2>
  {#each EXTRAS as extra (extra)}
    <Switch
      label={words.extras[extra]}
      value={isShown(settings, extra)}
      onchange={(isOn) => show(extra, isOn)}
    />
  {/each}
  <Slider
    label={words.target}
    unit={words.thousands}
    step={50}
    value={settings.classic_pace_target ?? USUAL.paceTarget}
    limits={limits.pace_target}
    onchange={(classic_pace_target) => app.change({ classic_pace_target })}
  />
</section>
