<!-- @component Hands the play keys to the board beside the settings. -->
<script lang="ts">
  import { app } from '../../state.svelte';
  import { text } from '../../text';
</script>

<button
  type="button"
  class="button"
  aria-pressed={app.tryingOut}
  onclick={(event) => {
    // WebKit does not focus a button on a click, and losing the focus is what ends the trial.
    event.currentTarget.focus();
    app.tryingOut = !app.tryingOut;
  }}
  onblur={() => (app.tryingOut = false)}
>
  {app.tryingOut ? text.settings.trying : text.settings.tryOut}
</button>
