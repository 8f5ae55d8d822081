<script lang="ts">
  import { idOf, KINDS, type Kind } from '../../../shared/homebrew/kinds'
  import type { Shelves } from '../../../shared/requests/homebrew'
  import { capital } from '../../../shared/words'
  import { attempt, useDraft, watch } from '../kit'
  import { desk, isChanged } from './desk.svelte'
  import { show } from './packs'
  import TextField from './TextField.svelte'

  let { shelves }: { shelves: Shelves } = $props()

  const monsters = watch('packs.monsters', () => ({}))
  const groups = $derived(
    [...KINDS, 'monsters' as const]
      .map((kind) => ({ kind, entries: (kind === 'monsters' ? monsters.value : shelves[kind]) ?? [] }))
      .filter(({ entries }) => entries.length > 0),
  )
  const nonePicked: Partial<Record<Kind | 'monsters', string[]>> = {}
  const draft = useDraft('new pack', { name: '', author: '', about: '', picked: nonePicked })
  const pack = $derived(draft.value)
  const picked = $derived(pack.picked)
  let refusal = $state('')

  function tick(kind: Kind | 'monsters', entry: { id?: string; name: string }, on: boolean) {
    const others = picked[kind]?.filter((id) => id !== idOf(entry)) ?? []
    picked[kind] = on ? [...others, idOf(entry)] : others
    if (on) pack.name ||= capital(entry.name)
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const result = await attempt('packs.make', pack)
    if (!result.ok) return void (refusal = result.error)
    draft.clear()
    show(result.value)
  }

  function cancel() {
    draft.clear()
    desk.chosen.packs = undefined
  }
</script>

<form class="stack" aria-label="New pack" {onsubmit}>
  <h2>New pack</h2>
  <p class="muted">Tick what goes in. The tables and conditions that those need come along by themselves.</p>
  {#each groups as { kind, entries } (kind)}
    <fieldset>
      <legend>
        {capital(kind)}
        {#if entries.length > 3}
          · <button type="button" class="link" onclick={() => (picked[kind] = entries.map(idOf))}>all</button>
          · <button type="button" class="link" onclick={() => (picked[kind] = [])}>none</button>
        {/if}
      </legend>
      <div class="ticks">
        {#each entries as entry (idOf(entry))}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => !!picked[kind]?.includes(idOf(entry)), (on) => tick(kind, entry, on)}
            />
            <span class="truncate">{capital(entry.name)}</span>
            {#if isChanged(desk.drafts[`${kind} ${idOf(entry)}`])}<span class="chip" data-tone="warn">
                as last saved
              </span>{/if}
          </label>
        {/each}
      </div>
    </fieldset>
  {:else}
    <p class="notice">There is nothing of your own to put in a pack yet. Make and save a track or a table first.</p>
  {/each}
  <div class="row fields">
    <TextField label="Name" bind:value={pack.name} />
    <TextField label="Author" bind:value={pack.author} />
  </div>
  <label class="field">About<textarea rows="3" bind:value={pack.about}></textarea></label>
  {#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
  <div class="row">
    <button class="primary" disabled={!Object.values(picked).some((ids) => ids.length > 0)}>Make the pack</button>
    <button type="button" onclick={cancel}>Cancel</button>
  </div>
</form>

<style>
  .ticks {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0 12px;
    max-height: 200px;
    padding: 0 3px;
    overflow: auto;
  }
</style>
