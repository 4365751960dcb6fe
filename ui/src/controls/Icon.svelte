<script lang="ts">
  import type { ButtonAction } from '../text/keys';

  type Name = ButtonAction | 'mute' | 'play' | 'previous' | 'next' | 'remove';
  const { name }: { name: Name } = $props();

  const PATHS: Record<Name, string> = {
    left: 'M15 5l-7 7 7 7',
    right: 'M9 5l7 7-7 7',
    soft: 'M5 9l7 7 7-7',
    hard: 'M12 3v12m-5-5l5 5 5-5M5 20h14',
    cw: 'M19 13a7 7 0 1 1-3-6l2 1M18 3v5h-5',
    ccw: 'M5 13a7 7 0 1 0 3-6L6 8M6 3v5h5',
    flip: 'M6 19v-9a6 6 0 0 1 11 0v9m-4-4l4 4 4-4',
    hold: 'M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4',
    hint: 'M9 17h6M10 21h4M9 14a6 6 0 1 1 6 0v3H9z',
    autoplay: 'M5 8h14v11H5zM12 8V4M9 12v2M15 12v2',
    mute: 'M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6',
    pause: 'M9 5v14M15 5v14',
    restart: 'M12 4v7M7.5 7a7 7 0 1 0 9 0',
    previous: 'M6 5v14M19 5l-9 7 9 7z',
    play: 'M7 5l12 7-12 7z',
    next: 'M18 5v14M5 5l9 7-9 7z',
    remove: 'M6 6l12 12M18 6L6 18',
  };
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    display: block;
    width: 1.5em;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
