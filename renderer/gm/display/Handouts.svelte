<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { Choices } from '../../../shared/requests/display'
  import type { Handout } from '../../../shared/views/player'
  import Icon from '../../ui/Icon.svelte'
  import Portrait from '../../ui/Portrait.svelte'
  import { ask, run, submit, useDraft } from '../kit'

  let { handouts, paging }: Pick<Choices, 'handouts' | 'paging'> = $props()
  let error = $state('')
  const kept = useDraft<(Handout & { id?: Id }) | null>('handout', null)
  const draft = $derived(kept.value)

  function edit(handout: Handout & { id?: Id }) {
    kept.value = { ...handout }
    error = ''
  }

  const turn = (page: number) => run({ type: 'handout.turn', page })

  async function pick() {
    const image = await ask('image.pick', {})
    if (image && draft) draft.image = image
  }

  async function save(show: boolean) {
    if (!draft) return
    const { id, title, text, image } = draft
    error = await submit({ type: 'handout.save', handout: id, title, text, image, show })
    if (!error) kept.clear()
  }
</script>

{#if draft}
  <form class="stack" onsubmit={(event) => (event.preventDefault(), save(false))}>
    <div class="row picture">
      <label class="field grow">Title <input bind:value={draft.title} {@attach (input) => input.focus()} /></label>
      {#if draft.image}
        <Portrait image={draft.image} size={28} />
        <button type="button" onclick={() => draft && (draft.image = undefined)}>Remove the picture</button>
      {:else}
        <button type="button" onclick={pick}><Icon name="image" size={15} />Choose a picture…</button>
      {/if}
    </div>
    <label class="field">Text <textarea rows="4" bind:value={draft.text}></textarea></label>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <div class="row">
      <button type="button" class="primary" onclick={() => save(true)}>Show now</button>
      <button>Keep for later</button>
      <button type="button" class="quiet" onclick={kept.clear}>Cancel</button>
    </div>
  </form>
{:else}
  {#if handouts.length}
    <ul class="stack tight scroll">
      {#each handouts as { showing, ...handout } (handout.id)}
        <li class="row">
          <Portrait image={handout.image} name={handout.title} size={24} />
          <span class="grow truncate">{handout.title}</span>
          {#if showing && paging}
            {const { page, pages } = $derived(paging)}
            <button
              class="small"
              aria-label="Previous page"
              aria-disabled={page === 1}
              onclick={() => page > 1 && turn(page - 1)}
            >
              Back
            </button>
            <span class="muted small" role="status">Page {page} of {pages}</span>
            <button
              class="small"
              aria-label="Next page"
              aria-disabled={page === pages}
              onclick={() => page < pages && turn(page + 1)}
            >
              Next
            </button>
          {/if}
          <button
            class="small"
            aria-label="{showing ? 'Put away' : 'Show'} {handout.title}"
            onclick={() =>
              run(showing ? { type: 'display.scene', scene: 'follow' } : { type: 'handout.show', handout: handout.id })}
          >
            {showing ? 'Put away' : 'Show'}
          </button>
          <button class="icon small" aria-label="Edit {handout.title}" title="Edit" onclick={() => edit(handout)}>
            <Icon name="edit" size={14} />
          </button>
          <button
            class="icon small"
            aria-label="Remove {handout.title}"
            title="Remove"
            onclick={() => run({ type: 'handout.remove', handout: handout.id })}
          >
            <Icon name="trash" size={14} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    <button onclick={() => edit({ title: '', text: '' })}><Icon name="add" size={15} />New handout</button>
    {#if !handouts.length}<span class="muted">A map, a letter, a face: a picture, some text, or both.</span>{/if}
  </div>
{/if}

<style>
  ul {
    max-height: 190px;
    padding: 2px;
    list-style: none;
  }
  .picture {
    align-items: flex-end;
  }
</style>
