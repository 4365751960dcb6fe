<!-- @component The charge of Classic's sideways repeat. It is full when the next shift is at most a frame away. -->
<script lang="ts">
  import { text } from '../../text';

  const { charge, full }: { charge: number; full: number } = $props();
  /** A repeat takes the charge back to this share, so one that is lower has been lost. */
  const KEPT = 10 / 16;
</script>

<p class="label">{text.classic.das}</p>
<div role="img" aria-label={text.classic.charge({ charge, full })}>
  <div
    class={{ middling: charge >= KEPT * full, full: charge >= full - 1 }}
    style:scale="{charge / full} 1"
  ></div>
</div>

<style>
  p {
    margin-bottom: -0.5em;
  }

  div {
    height: 0.45em;
    background: var(--raised);
    contain: strict;
  }

  div div {
    background: var(--danger);
    transform-origin: left;
  }

  div .middling {
    background: var(--accent);
  }

  div .full {
    background: var(--good);
  }
</style>
