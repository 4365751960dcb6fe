<!-- @component A warning for each key that both people have bound. -->
<script lang="ts">
  import { keyLabel } from '../../input/key-labels';
  import { text } from '../../text';
  import { sharedKeys } from './players';
</script>

{#each sharedKeys() as code (code)}
  <p class="note problem" role="alert">{text.twoPlayers.clash({ key: keyLabel(code) })}</p>
{/each}
