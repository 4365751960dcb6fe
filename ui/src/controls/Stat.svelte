<!-- @component A figure under its label. -->
<script lang="ts">
  const { label, value, outOf }: { label: string; value: string | number; outOf?: number | null } =
    $props();
</script>

<dl>
  <dt class="label">{label}</dt>
  <dd>
    {value}{#if outOf}
      <small>/ {outOf}</small>
    {/if}
  </dd>
</dl>

<style>
  dd {
    font-size: var(--stat-size, 1.4rem);
    font-weight: 700;
    letter-spacing: -0.01em;
    line-height: 1.15;
    white-space: nowrap;
  }

  small {
    margin-left: 0.3em;
    color: var(--muted);
    font-size: 0.55em;
    font-weight: 600;
  }
</style>
