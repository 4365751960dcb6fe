<!-- @component The rules of attack, with a line on what the chosen ones do. -->
<script lang="ts">
  import type { AttackRules } from '../bindings';
  import { text } from '../text';
  import Choice from './Choice.svelte';

  interface Props {
    /** Modern until the player has chosen. */
    value: AttackRules | undefined;
    onchange: (value: AttackRules) => void;
  }
  const { value = 'modern', onchange }: Props = $props();

  const words = text.attackRules;
  const ALL: AttackRules[] = ['modern', 'tetrio', 'tetrio-chain'];
</script>

<div>
  <Choice
    label={words.label}
    values={ALL}
    names={ALL.map((rules) => words.names[rules])}
    {value}
    {onchange}
  />
  <p class="note">{words.about[value]}</p>
</div>
