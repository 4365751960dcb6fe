<!-- @component The player's name, saved as it is typed. -->
<script lang="ts">
  import { focusIf } from '../input/navigation';
  import { app } from '../state.svelte';
  import { text } from '../text';

  interface Props {
    focused?: boolean;
    onchange?: (name: string) => void;
    onenter?: () => void;
  }
  const { focused = false, onchange, onenter }: Props = $props();

  let name = $state(app.settings.name);

  function save(): void {
    // Hard drops that come after the game has ended must not become a name.
    if (!name.trim()) name = '';
    onchange?.(name);
    void app.change({ name });
  }
</script>

<label class="row spread">
  {text.name}
  <input
    type="text"
    maxlength={app.preferences.limits.name_length}
    placeholder={text.noName}
    spellcheck="false"
    autocomplete="off"
    autocorrect="off"
    bind:value={name}
    oninput={save}
    onkeydown={(event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      onenter?.();
    }}
    {@attach focusIf(focused)}
  >
</label>

<style>
  input {
    width: 65%;
  }
</style>
