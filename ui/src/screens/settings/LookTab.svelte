<script lang="ts">
  import type { Language, Skin } from '../../bindings';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { LANGUAGES } from '../../text/languages';
  import Motion from './Motion.svelte';

  const words = text.look;
  const { look } = $derived(app.settings);
</script>

<section class="card">
  <Choice
    label={words.language}
    values={['system', ...Object.keys(LANGUAGES)] as Language[]}
    names={[words.systemLanguage, ...Object.values(LANGUAGES).map(({ name }) => name)]}
    value={app.settings.language ?? 'english'}
    onchange={(language) => app.change({ language, look: { language: 'english' } })}
  />
</section>
<section class="card">
  <Choice
    label={words.theme}
    values={['dark', 'light', 'contrast'] as const}
    names={Object.values(words.themes)}
    value={look.theme}
    onchange={(theme) => app.change({ look: { theme } })}
  />
  <Slider
    label={words.scale}
    unit={text.settings.units.percent}
    step={10}
    value={look.scale}
    limits={app.preferences.limits.scale}
    onchange={(scale) => app.change({ look: { scale } })}
  />
  <Switch
    label={words.fullScreen}
    about={words.fullScreenAbout}
    value={look.full_screen}
    onchange={(full_screen) => app.change({ look: { full_screen } })}
  />
  <Choice
    label={words.skin}
    values={Object.keys(words.skins) as (Skin | 'soft')[]}
    names={Object.values(words.skins)}
    value={app.settings.skin ?? 'soft'}
    onchange={(skin: Skin | 'soft') => app.change({ skin: skin === 'soft' ? null : skin })}
  />
  <div>
    <Choice
      label={words.palette}
      values={['standard', 'red_green', 'blue_yellow'] as const}
      names={Object.values(words.palettes)}
      value={look.palette}
      onchange={(palette) => app.change({ look: { palette } })}
    />
    <p class="note">{words.paletteAbout}</p>
  </div>
  <Switch
    label={words.patterns}
    about={words.patternsAbout}
    value={look.patterns}
    onchange={(patterns) => app.change({ look: { patterns } })}
  />
</section>
<Motion />
