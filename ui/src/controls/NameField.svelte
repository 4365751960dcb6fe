<!-- @component The player's name, saved as it is typed. -->
<script lang="ts">
  import { focusIf } from '../input/navigation';
  import { app } from '../state.svelte';
  import { text } from '../text';

  interface Props {
    focused?: boolean;
    onchange?: (name: string) => void;
    /** On Enter, and when another control takes the focus. */
    ondone?: () => void;
  }
  const { focused = false, onchange, ondone }: Props = $props();

  let name = $state(app.settings.name);

  function save(): void {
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
      ondone?.();
    }}
    onblur={() => document.hasFocus() && ondone?.()}
    {@attach focusIf(focused)}
  >
</label>

<style>
  input {
    width: 65%;
  }
</style>
