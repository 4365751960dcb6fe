<!-- @component The length and the attack rules of a match that is not rated. -->
<script lang="ts">
  import AttackChoice from '../../controls/AttackChoice.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { settings, limits } = $derived(app.preferences);
</script>

<Choice
  label={text.versus.rounds}
  values={limits.versus_rounds}
  names={limits.versus_rounds.map(String)}
  value={settings.versus_rounds}
  onchange={(versus_rounds) => app.change({ versus_rounds })}
/>
<AttackChoice
  value={settings.versus_attack}
  onchange={(versus_attack) => app.change({ versus_attack })}
/>
