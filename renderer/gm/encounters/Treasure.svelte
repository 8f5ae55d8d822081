<script lang="ts">
  import { LIMITS } from '../../../shared/basics'
  import type { EncounterView } from '../../../shared/views/prep'
  import { run, toast } from '../kit'
  import SavingField from '../kit/SavingField.svelte'

  let { encounter }: { encounter: EncounterView } = $props()

  async function handOver() {
    if (await run({ type: 'spoils.giveNow', encounter: encounter.id })) toast('It is in the party’s treasure.')
  }
</script>

<div class="row">
  <span class="muted small" aria-hidden="true">Treasure</span>
  <SavingField
    class="grow"
    label="Treasure"
    placeholder="120 gp, 2d6 sp, silver key. It is offered when the fight ends."
    maxlength={LIMITS.line}
    value={encounter.treasure ?? ''}
    save={(treasure) => ({ type: 'encounter.edit', encounter: encounter.id, treasure })}
  />
  {#if encounter.treasure}
    {#if encounter.treasureGiven}<span class="muted small">The party has had it.</span>{/if}
    <button class="small" data-once title="For treasure that is won without a fight" onclick={handOver}>
      {encounter.treasureGiven ? 'Give it again' : 'Give it now'}
    </button>
  {/if}
</div>
