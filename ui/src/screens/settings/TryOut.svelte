<!-- @component Hands the play keys to the board beside the settings. -->
<script lang="ts">
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const isOn = $derived(app.scope === 'trial');
</script>

<button
  type="button"
  class="button"
  aria-pressed={isOn}
  onclick={(event) => {
    // WebKit does not focus a button on a click, and losing the focus is what ends the trial.
    event.currentTarget.focus();
    void backend.tryOut(!isOn);
  }}
  onblur={() => backend.tryOut(false)}
>
  {isOn ? text.settings.trying : text.settings.tryOut}
</button>
