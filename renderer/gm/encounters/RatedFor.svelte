<script lang="ts">
  import { plural } from '../../../shared/words'
  import Popover from '../../ui/Popover.svelte'
  import Needed from '../editor/Needed.svelte'
  import { partyRows } from '../kit'
  import { building } from './building.svelte'

  const size = $derived(building.party?.size ?? partyRows().length)
  const level = $derived(building.party?.level ?? 1)
</script>

<Popover
  icon="party"
  class="quiet"
  label={building.party
    ? `Rated for ${plural(size, 'character')} of level ${level}`
    : `Rated for your party of ${size}`}
>
  <div class="stack">
    <h2>Rate for another party</h2>
    <div class="row fields">
      <Needed
        label="Characters"
        min={1}
        max={100}
        bind:value={() => size, (size) => (building.imagined = { size, level })}
      />
      <Needed
        label="Level"
        min={1}
        max={100}
        bind:value={() => level, (level) => (building.imagined = { size, level })}
      />
    </div>
    <button disabled={!building.imagined || partyRows().length === 0} onclick={() => (building.imagined = undefined)}>
      Use the characters who are here
    </button>
  </div>
</Popover>
