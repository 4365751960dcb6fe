<script lang="ts">
  import Choice from '../../controls/Choice.svelte';
  import NameField from '../../controls/NameField.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Switch from '../../controls/Switch.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const words = text.settings;
  const { settings, limits } = $derived(app.preferences);
  const { levels } = text.review.strictness;
  type Level = keyof typeof levels;
  const LEVELS = Object.keys(levels) as Level[];
  const strictness = $derived(settings.strictness ?? 'automatic');
</script>

<section class="card">
  <h2 class="label">{words.aids}</h2>
  <Slider
    label={words.ghost}
    about={words.ghostAbout}
    unit={words.units.percent}
    value={settings.ghost}
    limits={limits.percent}
    onchange={(ghost) => app.change({ ghost })}
  />
  <Slider
    label={words.previews}
    unit=" "
    value={settings.previews}
    limits={limits.previews}
    onchange={(previews) => app.change({ previews })}
  />
  <Switch
    label={text.finesse.cueSetting}
    about={text.finesse.about}
    value={settings.finesse_cue}
    onchange={(finesse_cue) => app.change({ finesse_cue })}
  />
  <div>
    <Choice
      label={text.review.strictness.setting}
      values={LEVELS}
      names={LEVELS.map((level) => levels[level].name)}
      value={strictness}
      onchange={(level: Level) => app.change({ strictness: level === 'automatic' ? null : level })}
    />
    <p class="note">{levels[strictness].about}</p>
  </div>
  <Switch
    label={words.buttons}
    about={words.buttonsAbout}
    value={settings.buttons}
    onchange={(buttons) => app.change({ buttons })}
  />
</section>
<section class="card">
  <h2 class="label">{words.player}</h2>
  <NameField />
  <p class="note">{words.nameAbout}</p>
</section>
