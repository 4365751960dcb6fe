<script lang="ts">
  import type { BoardSize } from '../../board/geometry';
  import Choice from '../../controls/Choice.svelte';
  import Slider from '../../controls/Slider.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { size } from '../../text/format';
  import NextGame from './NextGame.svelte';

  const SIZES: BoardSize[] = [
    { width: 10, height: 20 },
    { width: 15, height: 24 },
    { width: 16, height: 40 },
  ];
  /** No level is faster. */
  const INSTANT_LEVEL = 20;

  const words = text.settings;
  const { settings, limits, fall_interval_us } = $derived(app.preferences);
</script>

<section class="card">
  <h2 class="label">{words.speed}</h2>
  <Slider
    label={words.level}
    about={fall_interval_us > 0
      ? words.fall({ ms: Number((fall_interval_us / 1000).toPrecision(3)) })
      : words.landAtOnce}
    value={settings.level}
    limits={limits.level}
    usualMost={INSTANT_LEVEL}
    onchange={(level) => app.change({ level })}
  />
  <Choice
    label={words.rises}
    values={[true, false]}
    names={Object.values(words.risesOptions)}
    value={settings.level_rises}
    onchange={(level_rises) => app.change({ level_rises })}
  />
</section>
<section class="card">
  <h2 class="label">{words.board}</h2>
  <Choice
    label={words.size}
    values={SIZES}
    names={SIZES.map(({ width, height }) => size(width, height))}
    value={SIZES.find(
      ({ width, height }) => width === settings.width && height === settings.height,
    )}
    onchange={(size) => app.change(size)}
  />
  <Slider
    label={words.width}
    value={settings.width}
    limits={limits.width}
    onchange={(width) => app.change({ width })}
  />
  <Slider
    label={words.height}
    about={words.ownTable}
    value={settings.height}
    limits={limits.height}
    onchange={(height) => app.change({ height })}
  />
</section>
<section class="card">
  <h2 class="label">{words.rules}</h2>
  <div>
    <Choice
      label={words.kicks}
      values={['srs', 'srs+'] as const}
      names={Object.values(words.kicksOptions)}
      value={settings.kicks}
      onchange={(kicks) => app.change({ kicks })}
    />
    <p class="note">{words.kicksAbout}</p>
  </div>
</section>
<NextGame />
