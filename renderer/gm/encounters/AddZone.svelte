<!-- A new zone for the encounter, or one that the campaign has. -->
<script lang="ts">
  import type { EncounterView } from '../../../shared/views/prep'
  import Icon from '../../ui/Icon.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { run, view } from '../kit'

  let { encounter }: { encounter: EncounterView } = $props()

  const addNew = () => run({ type: 'encounter.zone', encounter: encounter.id })
  const unused = $derived(view.zones.filter(({ id }) => !encounter.zones.some((zone) => zone.id === id)))
  const items = $derived([
    { label: 'New zone', run: addNew },
    ...unused.map(({ id, name }, place) => ({
      label: name,
      apart: place === 0,
      run: () => run({ type: 'encounter.borrowZone', encounter: encounter.id, zone: id }),
    })),
  ])
</script>

{#if unused.length > 0}
  <Menu class="small" icon="add" label="Zone" {items} />
{:else}
  <button class="small" data-once onclick={addNew}><Icon name="add" size={14} />Zone</button>
{/if}
