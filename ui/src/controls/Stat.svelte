<!-- @component A figure, in its parent's font size, under its label. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | number;
    outOf?: number;
    aside?: string;
    tone?: 'good' | 'bad';
    /** Its parent may show it smaller. */
    isMinor?: boolean;
  }
  const { label, value, outOf, aside, tone, isMinor }: Props = $props();
</script>

<dl class={{ minor: isMinor }}>
  <dt class="label">{label}</dt>
  <dd class={tone}>
    {value}{#if outOf}
      <small>/ {outOf}</small>
    {:else if aside}
      <small>{aside}</small>
    {/if}
  </dd>
</dl>

<style>
  dd {
    font-weight: 700;
    letter-spacing: -0.01em;
    line-height: 1.15;
    white-space: nowrap;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--danger);
  }

  small {
    margin-left: 0.3em;
    color: var(--muted);
    font-size: 0.55em;
    font-weight: 600;
  }
</style>
