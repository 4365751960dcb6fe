<!-- @component Keys and what they do, which a row never wraps apart. -->
<script lang="ts">
  import { keyLabel } from '../input/key-labels';

  const { codes, does }: { codes: string[]; does: string } = $props();
</script>

<span><kbd>{codes.map(keyLabel).join(' ')}</kbd>{does}</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  span:not(:first-child) {
    margin-left: 0.4em;
  }
</style>
