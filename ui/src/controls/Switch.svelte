<script lang="ts">
  import { text } from '../text';
  import Choice from './Choice.svelte';

  interface Props {
    label: string;
    about?: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }
  const { about, ...choice }: Props = $props();
</script>

<div>
  <Choice {...choice} values={[false, true]} names={Object.values(text.switch)} />
  {#if about}
    <p class="note">{about}</p>
  {/if}
</div>
