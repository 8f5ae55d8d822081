<!-- The campaign's maps, and the ways to get another. -->
<script lang="ts">
  import { MAP_LIMITS } from '../../../shared/map/grid'
  import Icon from '../../ui/Icon.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { ask, run, toast, view } from '../kit'
  import SavingField from '../kit/SavingField.svelte'
  import Plans from './Plans.svelte'
  import { viewing } from './viewing.svelte'

  let { close }: { close: () => void } = $props()

  let columns = $state<number | undefined>(30)
  let rows = $state<number | undefined>(20)

  const closing = (work: () => unknown) => () => {
    close()
    work()
  }

  function blank(event: SubmitEvent) {
    event.preventDefault()
    if (!columns || !rows) return
    void run({ type: 'map.blank', columns, rows })
    close()
  }

  async function remove(map: string, name: string) {
    if (await run({ type: 'map.remove', map })) toast(`${name} is deleted. Undo brings it back.`)
  }
</script>

<div class="stack maps">
  {#if view.maps.length}
    <ul aria-label="Maps">
      {#each view.maps as { id, name } (id)}
        <li class="row" data-subject={id}>
          {#if id === view.map?.id}
            <SavingField
              class="grow"
              label="Map’s name"
              value={name}
              save={(name) => name && { type: 'map.edit', map: id, name }}
            />
          {:else}
            <button class="quiet grow" onclick={closing(() => run({ type: 'map.show', map: id }))}>
              <span class="truncate">{name}</span>
            </button>
          {/if}
          <button class="icon" aria-label="Delete {name}" title="Delete" onclick={() => remove(id, name)}>
            <Icon name="trash" size={14} />
          </button>
        </li>
      {/each}
    </ul>
    {#if view.map}
      <div class="row wrap">
        {#if view.map.picture}<button class="small" onclick={closing(() => viewing.use('align'))}>
            Align the grid
          </button>{/if}
        <button class="small" onclick={closing(() => run({ type: 'map.show', map: null }))}>Put the map away</button>
      </div>
      <Plans {close} />
    {/if}
    <hr />
  {/if}
  <h3>New map</h3>
  <div class="row">
    <button class={{ primary: !view.maps.length }} data-autofocus onclick={closing(() => ask('map.pick', {}))}>
      <Icon name="image" size={15} />Choose a file…
    </button>
    <p class="muted small">A picture or a Universal VTT file. Or drop one on the window.</p>
  </div>
  <form class="row" onsubmit={blank}>
    <button disabled={!columns || !rows}>Blank grid</button>
    <NumberField hideLabel label="Squares across" min={1} max={MAP_LIMITS.squares} width={52} bind:value={columns} />
    <span class="muted">by</span>
    <NumberField hideLabel label="Squares down" min={1} max={MAP_LIMITS.squares} width={52} bind:value={rows} />
    <span class="muted">squares</span>
  </form>
</div>

<style>
  .maps {
    width: 340px;
    max-width: 100%;
  }
  ul {
    max-height: 200px;
    padding: 2px;
    overflow: auto;
    list-style: none;
  }
  li {
    gap: 4px;
    padding: 1px 0;
  }
  .quiet {
    flex: 1;
    justify-content: flex-start;
    padding: 0 8px;
  }
</style>
