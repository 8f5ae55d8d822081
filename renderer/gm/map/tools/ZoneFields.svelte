<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandOf } from '../../../../shared/commands'
  import type { ZoneView } from '../../../../shared/views/gm'
  import type { MapZone } from '../../../../shared/views/map'
  import Menu from '../../../ui/Menu.svelte'
  import Popover from '../../../ui/Popover.svelte'
  import { go, run, view, watch } from '../../kit'
  import SavingField from '../../kit/SavingField.svelte'
  import ZoneForm from '../../zones/ZoneForm.svelte'

  let { zone, shaped }: { zone: ZoneView; shaped: MapZone } = $props()

  const NEW = 'new'
  const id = untrack(() => zone.id)
  const notes = watch('notes.list', () => (void view.revision, { query: '' }))
  const encounters = watch('encounters.list', () => (void view.revision, {}))
  const pages = $derived(
    (notes.value ?? []).flatMap(({ subject, title }) => (subject.on === 'page' ? { id: subject.page, title } : [])),
  )

  const key = (changes: Omit<CommandOf<'map.key'>, 'type' | 'zone'>) => ({
    type: 'map.key' as const,
    zone: id,
    ...changes,
  })

  function setPage(chosen: string) {
    if (chosen !== NEW) return void run(key({ page: chosen || null }))
    const page = crypto.randomUUID()
    void run({ type: 'page.create', page, title: zone.name }, key({ page }))
  }
</script>

<div class="row wrap">
  <SavingField
    label="Zone’s name"
    value={zone.name}
    save={(name) => name && { type: 'zone.save', zone: id, name, levels: zone.levels }}
  />
  {#if view.setup.hazards.length}
    <!-- A form of its own, since a new level strikes whoever is inside at once. -->
    <Popover label={zone.hazard || 'Hazard…'} class="small">
      {#snippet children(close)}<ZoneForm {zone} {close} />{/snippet}
    </Popover>
  {/if}
  <select
    aria-label="Page"
    title="It opens as the party comes in"
    bind:value={() => pages.find((page) => page.id === shaped.page)?.id ?? '', setPage}
  >
    <option value="">No page</option>
    {#each pages as page (page.id)}<option value={page.id}>{page.title}</option>{/each}
    <option value={NEW}>A new page</option>
  </select>
  <select
    aria-label="Encounter"
    title="It is offered as the party comes in"
    bind:value={
      () => encounters.value?.find((one) => one.id === shaped.encounter)?.id ?? '',
      (chosen) => run(key({ encounter: chosen || null }))
    }
  >
    <option value="">No encounter</option>
    {#each encounters.value ?? [] as encounter (encounter.id)}<option value={encounter.id}>
        {encounter.name}
      </option>{/each}
  </select>
  {#if shaped.shown === undefined}
    <label class="check" title="As a character comes in">
      <input type="checkbox" bind:checked={() => shaped.reveals, (reveals) => run(key({ reveals }))} /> Fog lifts
    </label>
  {:else}
    <label class="check" title="Its shape, on revealed ground">
      <input type="checkbox" bind:checked={() => !!shaped.shown, (shown) => run(key({ shown }))} /> Players see it
    </label>
  {/if}
  <Menu
    label="More for this zone"
    items={[
      { label: 'Write its page', icon: 'notes', disabled: !shaped.page, run: () => go('notes', `page:${shaped.page}`) },
      { label: 'Take its shape off the map', icon: 'close', run: () => run({ type: 'map.unshape', zone: id }) },
      { label: 'Delete the zone', icon: 'trash', danger: true, run: () => run({ type: 'zone.remove', zone: id }) },
    ]}
  />
</div>

<style>
  div.row {
    flex-basis: 100%;
    gap: 5px;
  }
  div > :global(:is(input, select)) {
    flex: 1 1 96px;
    width: 96px;
    text-overflow: ellipsis;
  }
</style>
