<!-- Gives a saved encounter its places on this map. -->
<script lang="ts">
  import type { EncounterListed } from '../../../shared/views/prep'
  import { run, toast, view, watch } from '../kit'
  import { viewing } from './viewing.svelte'

  let { close }: { close: () => void } = $props()

  const list = watch('encounters.list', () => (void view.revision, {}))
  const encounters = $derived((list.value ?? []).filter(({ monsters }) => monsters))
  let chosen = $state<string>()
  const encounter = $derived(encounters.find(({ id }) => id === chosen) ?? encounters[0])

  async function plan({ id, name, atTable }: EncounterListed) {
    close()
    if (!atTable) viewing.putting = { what: name, put: (at) => run({ type: 'map.planAll', encounter: id, at }) }
    else if (await run({ type: 'map.planAll', encounter: id })) toast(`${name} will start with them where they stand.`)
  }
</script>

{#if encounter}
  <div class="row">
    <select class="grow" aria-label="Encounter" bind:value={() => encounter.id, (id) => (chosen = id)}>
      {#each encounters as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    <button onclick={() => plan(encounter)}>{encounter.atTable ? 'Remember its places' : 'Place its monsters'}</button>
  </div>
{/if}
