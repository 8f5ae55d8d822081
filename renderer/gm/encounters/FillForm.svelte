<!-- Has the bestiary bring an encounter to a difficulty. -->
<script lang="ts" module>
  const last = $state({ difficulty: '', kind: '' })
</script>

<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { EncounterView } from '../../../shared/views/prep'
  import { capital } from '../../../shared/words'
  import CommandForm from '../kit/CommandForm.svelte'

  let { encounter, wave, close }: { encounter: EncounterView; wave?: Id; close: () => void } = $props()

  const { id, levels, fill } = $derived(encounter)
  const difficulty = $derived(fill.difficulties.find((one) => one === last.difficulty) ?? fill.difficulties[1] ?? '')
  const kind = $derived(fill.kinds.find((one) => one === last.kind))
</script>

<CommandForm
  title="Fill it from the bestiary"
  verb="Fill"
  commands={[{ type: 'encounter.fill', encounter: id, difficulty, kind, levels, wave }]}
  done={close}
  width={340}
>
  <div class="row fields">
    <label class="field grow">
      Up to
      <select bind:value={() => difficulty, (chosen) => (last.difficulty = chosen)}>
        {#each fill.difficulties as label (label)}<option>{label}</option>{/each}
      </select>
    </label>
    <label class="field grow">
      With
      <select bind:value={() => kind ?? '', (chosen) => (last.kind = chosen)}>
        <option value="">Any monsters</option>
        {#each fill.kinds as one (one)}<option value={one}>{capital(one)}</option>{/each}
      </select>
    </label>
  </div>
  <p class="muted small">Those that are in it stay. For another choice, undo and fill again.</p>
</CommandForm>
