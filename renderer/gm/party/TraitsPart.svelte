<!-- Built-in traits, and counters of the character's own. -->
<script lang="ts">
  import { LIMITS } from '../../../shared/basics'
  import { RECOVERY_NAMES } from '../../../shared/character'
  import type { Stats } from '../../../shared/statblock'
  import type { PartyView } from '../../../shared/views/prep'
  import Icon from '../../ui/Icon.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Needed from '../editor/Needed.svelte'
  import Part from '../editor/Part.svelte'

  let { stats = $bindable(), offered }: { stats: Stats; offered: PartyView['traits'] } = $props()

  const UNNAMED = 'Counter'
  const heldAs = (id: string) => stats.traits?.find((one) => one.id === id)
  const byLevel = $derived(offered.filter(({ id, growsWithLevel }) => growsWithLevel && heldAs(id)))
  const hasClasses = $derived(!!stats.otherHitDice?.length || !!stats.traits?.some(({ level }) => level))

  function hold(id: string, on: boolean) {
    stats.traits = [...(stats.traits ?? []).filter((one) => one.id !== id), ...(on ? [{ id }] : [])]
  }

  function setLevel(id: string, level: number | undefined) {
    const held = heldAs(id)
    if (held) held.level = level
  }

  let added = ''
  function addCounter() {
    added = crypto.randomUUID()
    stats.counters = [...(stats.counters ?? []), { id: added, name: UNNAMED, max: 1, recovery: 'long' }]
  }
</script>

<Part title="Traits" hint="They apply, or are offered, when they matter.">
  <div class="traits">
    {#each offered as { id, name, about } (id)}
      <label class="check" title={about}>
        <input type="checkbox" bind:checked={() => !!heldAs(id), (on) => hold(id, on)} />
        {name}
      </label>
    {/each}
  </div>
  {#if hasClasses && byLevel.length}
    <div class="row fields">
      {#each byLevel as { id, name } (id)}
        <NumberField
          label="Class level for {name}"
          min={1}
          max={1000}
          placeholder={String(stats.level)}
          bind:value={() => heldAs(id)?.level, (level) => setLevel(id, level)}
        />
      {/each}
    </div>
  {/if}
</Part>
<Part title="Counters" hint="For anything else that is spent: Channel Divinity, a wand, arrows.">
  {#each stats.counters ?? [] as counter, place (counter.id)}
    <div class="row fields" role="group" aria-label={counter.name}>
      <label class="field grow">
        Counter’s name
        <!-- Not bound: a name that is being retyped is blank for a moment, and the sheet saves itself. -->
        <input
          maxlength={LIMITS.name}
          autocomplete="off"
          placeholder={UNNAMED}
          value={counter.name === UNNAMED ? '' : counter.name}
          oninput={({ currentTarget: { value } }) => (counter.name = value.trim() ? value : UNNAMED)}
          {@attach (input) => void (counter.id === added && input.focus())}
        />
      </label>
      <Needed label="Uses" min={1} bind:value={counter.max} />
      <label class="field">
        Comes back
        <select bind:value={counter.recovery}>
          {#each Object.entries(RECOVERY_NAMES) as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
      <button
        type="button"
        class="icon"
        aria-label="Remove {counter.name}"
        onclick={() => stats.counters?.splice(place, 1)}
      >
        <Icon name="close" size={14} />
      </button>
    </div>
  {/each}
  <div class="row">
    <button type="button" class="small" data-once onclick={addCounter}><Icon name="add" size={14} />Counter</button>
  </div>
</Part>

<style>
  .fields > button {
    align-self: end;
  }
  .traits {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 2px 8px;
  }
</style>
