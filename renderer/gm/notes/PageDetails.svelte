<script lang="ts">
  import { untrack } from 'svelte'
  import type { Id } from '../../../shared/basics'
  import type { NoteView } from '../../../shared/views/notes'
  import { run, toast, useDraft } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'

  let { id, page, close }: { id: Id; page: NonNullable<NoteView['page']>; close: () => void } = $props()

  const draft = untrack(() =>
    useDraft(`page ${id}`, { folder: page.folder, aliases: page.aliases.join('\n'), person: page.person }),
  )
  const aliases = $derived(draft.value.aliases.split('\n').flatMap((alias) => alias.trim() || []))

  async function remove() {
    const [{ title }, gone] = [page, id]
    close()
    if (await run({ type: 'page.remove', page: gone })) toast(`Deleted “${title}”. Undo brings it back.`)
  }
</script>

<CommandForm
  verb="Save"
  width={280}
  done={() => (draft.clear(), close())}
  commands={[{ type: 'page.edit', page: id, ...draft.value, aliases }]}
>
  <label class="field">Folder <input bind:value={draft.value.folder} placeholder="Places/Town" /></label>
  <label class="field">
    Other names for links, one to a line <textarea rows="2" bind:value={draft.value.aliases}></textarea>
  </label>
  <label class="check"><input type="checkbox" bind:checked={draft.value.person} /> This is a person</label>
  {#snippet extra()}
    <span class="grow"></span>
    <button type="button" class="danger quiet" onclick={remove}>Delete the page</button>
  {/snippet}
</CommandForm>
