<script lang="ts">
  import type { RollTable } from '../../../shared/commands/campaign'
  import { CURE_NAMES } from '../../../shared/homebrew/describe'
  import { placesOf } from '../../../shared/homebrew/places'
  import type { Mover, Track } from '../../../shared/homebrew/track'
  import { renameLinked } from '../../../shared/links'
  import { capital } from '../../../shared/words'
  import DurationField from '../../ui/DurationField.svelte'
  import { labelsOf, TRIGGERS } from './blanks'
  import Choice from './Choice.svelte'
  import FormulaField from './FormulaField.svelte'
  import HappeningForm from './HappeningForm.svelte'
  import { damageOptions, saveOptions, wordOptions } from './options'
  import TextField from './TextField.svelte'

  let { mover = $bindable(), scope, tables }: { mover: Mover; scope: Track['scope']; tables: RollTable[] } = $props()
  const places = $derived(placesOf(scope, mover.when.on))
  const cures = (['lesser', 'greater', 'disease'] as const).map((cure) => [cure, capital(CURE_NAMES[cure])] as const)
</script>

<div class="row fields">
  <TextField label="Name" required width={176} bind:value={() => mover.name, (name) => renameLinked(mover, name)} />
  <Choice
    label="When"
    options={labelsOf(TRIGGERS)}
    bind:value={() => mover.when.on, (on) => (mover.when = { ...TRIGGERS[on][2] })}
  />
  {#if mover.when.on === 'save'}
    <Choice label="That is" options={wordOptions(['failed', 'passed'] as const)} bind:value={mover.when.result} />
    <Choice label="Which save" none="Any" options={saveOptions()} bind:value={mover.when.ability} />
  {:else if mover.when.on === 'damage'}
    <Choice label="Damage type" none="Any" options={damageOptions()} bind:value={mover.when.type} />
  {:else if mover.when.on === 'rest'}
    <Choice
      label="Which rest"
      none="Either"
      options={wordOptions(['short', 'long'] as const)}
      bind:value={mover.when.kind}
    />
  {:else if mover.when.on === 'zone'}
    <DurationField label="And again every" placeholder="never" bind:value={mover.when.every} />
  {:else if mover.when.on === 'fight'}
    <Choice label="At its" options={wordOptions(['start', 'end'] as const)} bind:value={mover.when.edge} />
  {:else if mover.when.on === 'time'}
    <DurationField label="Every" required bind:value={mover.when.every} />
  {:else if mover.when.on === 'cure'}
    <Choice label="By" none="Any cure" options={cures} bind:value={mover.when.cure} />
  {/if}
</div>
<HappeningForm bind:happening={mover} {places} {tables} saveLabel="Save to resist" legend="Then" first="raise">
  <FormulaField
    label="Only if"
    optional
    placeholder="always; or such as meter > 0"
    place={places.test}
    bind:value={mover.onlyIf}
  />
</HappeningForm>
