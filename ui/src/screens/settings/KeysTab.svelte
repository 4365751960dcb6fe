<script lang="ts">
  import Bindings from './Bindings.svelte';
</script>

<Bindings device="keys" />
