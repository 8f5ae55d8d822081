<!-- One entry's form, with what saves, copies and deletes it. -->
<script lang="ts">
  import { tick } from 'svelte'
  import { idOf, SINGULAR, slugOf, systemOf, type Kind } from '../../../shared/homebrew/kinds'
  import type { Contents } from '../../../shared/homebrew/pack'
  import type { Shelves } from '../../../shared/requests/homebrew'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { attempt, go, run, submit, toast, view, watch } from '../kit'
  import { keyLabel, keyNames } from '../kit/keys'
  import { unused } from './blanks'
  import ConditionForm from './ConditionForm.svelte'
  import { desk, isChanged, NEW, type Draft, type Entry } from './desk.svelte'
  import EntryMenu from './EntryMenu.svelte'
  import { HOMEBREW_FORMS } from '../rules/forms'
  import SpellForm from '../spells/SpellForm.svelte'
  import TableForm from './TableForm.svelte'
  import TrackForm from './TrackForm.svelte'
  import Trial from './Trial.svelte'

  let { kind, id, draft, shelves }: { kind: Kind; id: string; draft: Draft; shelves: Shelves } = $props()

  const LABELS = new Map(
    Object.entries({ min: 'Lowest', max: 'Highest', start: 'Starts at', onlyIf: 'Only if', dc: 'DC', by: 'amount' }),
  )
  const entry = $derived(draft.entry)
  const as = <Of extends Kind>(_: Of) => entry as Contents[Of][number]
  const own: Entry[] = $derived(shelves[kind])
  const given = $derived(shelves.given.map(({ table }) => table))
  const tables = $derived([
    ...shelves.tables,
    ...given.filter((table) => !shelves.tables.some((one) => one.id === table.id)),
  ])
  const isGiven = $derived(kind === 'tables' && given.some((table) => table.id === id))
  const givenTable = $derived.by(() => {
    if (!isGiven) return undefined
    return own.some((one) => idOf(one) === id) ? 'edited' : 'untouched'
  })
  const ruleForm = $derived(HOMEBREW_FORMS[kind])
  const system = $derived(
    view.setup.systems.find((one) => one.id === (kind === 'tracks' ? systemOf(id) : ruleForm?.system)),
  )
  const changed = $derived(isChanged(draft))

  function finished(): Entry {
    const copy = $state.snapshot(entry) as Entry
    if (id !== NEW || !('id' in copy)) return copy
    const taken = [
      ...(kind === 'tables' ? tables : own).map(idOf),
      ...Object.getOwnPropertyNames(Object.prototype),
      'prototype',
    ]
    return { ...copy, id: unused(slugOf(copy.name), taken, '-') }
  }

  const checked = watch('homebrew.check', () => ({ kind, entry: { ...finished(), name: entry.name.trim() || '…' } }))
  const twin = $derived(
    own.some((one) => idOf(one) !== id && one.name.toLowerCase() === entry.name.trim().toLowerCase()),
  )
  /** A refusal names the entry, which is plain here, and its fields as a file has them. */
  const forForm = (error = '') =>
    capital(
      error.replace(/^\w+ “.*?”(?: ›|:) /, '').replace(/(?<=^|› )\w+(?=:)/, (field) => LABELS.get(field) ?? field),
    )
  const fault = $derived(twin ? `You already have a ${SINGULAR[kind]} of this name.` : forForm(checked.error))
  const savedAs = $derived(givenTable === 'untouched' ? 'As it came with its rules.' : 'Saved in this campaign.')
  const standing = $derived(changed ? 'Not saved yet.' : savedAs)
  let refusal = $derived.by(() => (void JSON.stringify(entry), ''))
  let form: HTMLFormElement

  async function save(event: Event) {
    event.preventDefault()
    const wrong = form.querySelector<HTMLInputElement>(':is(input, select, textarea):invalid')
    if (wrong) {
      wrong.closest('.fold')?.querySelector<HTMLElement>('[aria-expanded="false"]')?.click()
      await tick()
      wrong.focus()
      refusal = wrong.validity.valueMissing
        ? `Fill in “${wrong.labels?.[0]?.innerText.trim()}”.`
        : wrong.validationMessage
      return
    }
    if (twin || !changed) return
    const [saved, from, of, was] = [finished(), draft, kind, id]
    const sent = JSON.stringify(entry)
    const sound = await attempt('homebrew.check', { kind, entry: saved })
    const error = sound.ok ? await submit({ type: 'homebrew.save', contents: { [of]: [saved] } }) : sound.error
    if (error) return void (refusal = forForm(error))
    from.base = sent
    if (was !== NEW) return
    desk.chosen[of] = idOf({ ...saved, name: saved.name.trim() })
    delete desk.drafts[`${of} ${NEW}`]
    if (of === 'tables') desk.handTable(idOf(saved))
  }

  function discard() {
    const [key, was, of, which] = [`${kind} ${id}`, draft, kind, id]
    delete desk.drafts[key]
    if (of === 'tables' && which === NEW) desk.handTable()
    const { drafts } = desk
    function restore() {
      drafts[key] = was
      desk.chosen[of] = which
      desk.keep()
    }
    if (was.entry.name) toast('Your changes were discarded.', { action: { label: 'Undo', run: restore } })
  }

  async function roll() {
    const [result] = (await run({ type: 'table.roll', table: id }))?.lines ?? []
    if (result) toast(result, { action: { label: 'Go to Play', run: () => go('play') } })
  }

  function onkeydown(event: KeyboardEvent) {
    if (keyNames(event).includes('Ctrl+S')) void save(event)
  }
</script>

<svelte:window {onkeydown} />

<div class="editor">
  <form
    novalidate
    aria-label={capital(SINGULAR[kind])}
    bind:this={form}
    onsubmit={save}
    {@attach (element) => void (id === NEW && element.querySelector('input')?.focus())}
  >
    <div class="scroll pad">
      <div class="stack fields-of">
        {#if system && !system.on}
          <p class="notice row">
            <span class="grow">{system.name} is off in this campaign.</span>
            <button
              type="button"
              class="small"
              onclick={() => run({ type: 'system.turn', system: system.id, on: true })}
            >
              Turn it on
            </button>
          </p>
        {/if}
        {#if kind === 'tracks'}<TrackForm bind:track={() => as('tracks'), () => {}} {tables} />
        {:else if kind === 'tables'}<TableForm bind:table={() => as('tables'), () => {}} />
        {:else if kind === 'conditions'}<ConditionForm
            bind:condition={() => as('conditions'), () => {}}
            saved={id !== NEW}
          />
        {:else if kind === 'spells'}<SpellForm bind:spell={() => as('spells'), () => {}} />
        {:else if ruleForm}<ruleForm.Form bind:entry={() => entry as never, () => {}} />{/if}
      </div>
    </div>
    <footer class="row">
      <button class="primary" disabled={!changed} title="Save ({keyLabel('Ctrl+S')})">Save</button>
      {#if changed}<button type="button" onclick={discard}>Discard</button>{/if}
      <p class={['grow', 'small', refusal || (fault && entry.name) ? 'error' : 'muted']} role="status">
        {refusal || (entry.name && fault) || standing}
      </p>
      {#if kind === 'tables' && id !== NEW}
        <button type="button" disabled={changed} title={changed ? 'Save it first' : undefined} onclick={roll}>
          <Icon name="dice" size={15} />Roll
        </button>
      {/if}
      {#if id !== NEW}<EntryMenu {kind} {id} {entry} {own} given={givenTable} />{/if}
    </footer>
  </form>
  {#if kind === 'tracks'}<Trial track={as('tracks')} faulty={!!checked.error} />{/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    overflow: hidden;
  }
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .scroll {
    position: relative;
  }
  .fields-of {
    max-width: 900px;
  }
  footer {
    padding: 8px 20px;
    border-top: 1px solid var(--line);
  }
</style>
