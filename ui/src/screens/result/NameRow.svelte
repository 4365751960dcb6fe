<!-- @component The name on a stored game. It takes letters only once the player has asked to type. -->
<script lang="ts">
  import NameField from '../../controls/NameField.svelte';
  import { keyLabel } from '../../input/key-labels';
  import { takeShortcuts } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const { gameId }: { gameId: number } = $props();
  const name = $derived(app.settings.name.trim());
  const edit = (): Promise<void> => backend.typeName(true);

  takeShortcuts({ KeyN: edit });
</script>

{#if app.scope === 'name'}
  <NameField
    focused
    onchange={(typed) => backend.renameScore(gameId, typed)}
    ondone={() => backend.typeName(false)}
  />
{:else}
  <div class="row spread">
    {text.name}
    <button type="button" class="button" onclick={edit}>
      <bdi>{name || text.addName}</bdi>
      <kbd>{keyLabel('KeyN')}</kbd>
    </button>
  </div>
{/if}

<style>
  /* The size of the field that takes its place. */
  button {
    display: flex;
    justify-content: space-between;
    align-items: center;
    width: 65%;
    padding: 0.35rem 0.6rem;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  kbd {
    margin-block: -0.35rem;
  }
</style>
