<script lang="ts">
  import { tick } from 'svelte'
  import type { RollTable } from '../../../shared/commands/campaign'
  import { changesText, happeningText, triggerText } from '../../../shared/homebrew/describe'
  import { HOMEBREW_LIMITS } from '../../../shared/homebrew/kinds'
  import { placesOf } from '../../../shared/homebrew/places'
  import type { Mover, Stage, Track, Trigger } from '../../../shared/homebrew/track'
  import { withNewId } from '../../../shared/links'
  import Icon from '../../ui/Icon.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { toast } from '../kit'
  import { labelsOf, TRIGGERS, unused } from './blanks'
  import Changes from './Changes.svelte'
  import Choice from './Choice.svelte'
  import { desk } from './desk.svelte'
  import Fold from './Fold.svelte'
  import FormulaField from './FormulaField.svelte'
  import FormulaHelp from './FormulaHelp.svelte'
  import HappeningForm from './HappeningForm.svelte'
  import MoverForm from './MoverForm.svelte'
  import TextField from './TextField.svelte'

  let { track = $bindable(), tables }: { track: Track; tables: RollTable[] } = $props()
  const places = $derived(placesOf(track.scope))
  let box: HTMLElement
  const opened = $derived(desk.unfolded[track.id])
  const open = (part: string) => (desk.unfolded[track.id] = part)

  const SCOPES = [
    ['characters', 'Each character'],
    ['everyone', 'Each creature, monsters too'],
    ['party', 'The party shares one'],
  ] as const
  const ENDS = [
    ['high', 'As it rises'],
    ['low', 'As it falls'],
  ] as const
  const SEEN = [
    ['nothing', 'Nothing'],
    ['stage', 'The stage’s name'],
    ['meter', 'The stage and the meter'],
  ] as const

  const tableName = (id: string) => tables.find((table) => table.id === id)?.name
  const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' · ')
  const moverLine = (mover: Mover) =>
    joined(
      triggerText(mover.when),
      mover.onlyIf === undefined ? '' : `if ${mover.onlyIf}`,
      happeningText(mover, tableName),
    )
  const stageLine = (stage: Stage) =>
    joined(`at ${stage.at}`, changesText(stage.changes), happeningText(stage, tableName))
  const namesOf = (parts: { name: string }[]) => parts.map(({ name }) => name)

  async function unfold(part: string) {
    open(part)
    await tick()
    const body = box.querySelector('.body:not([hidden])')
    body?.querySelector('input')?.select()
    body?.scrollIntoView({ block: 'nearest' })
  }

  function addMover(on: Trigger['on']) {
    const [, name, when] = TRIGGERS[on]
    const eases = ['rest', 'cure', 'zoneLeft'].includes(on) === (track.worse === 'high')
    const results = [{ do: eases ? ('lower' as const) : ('raise' as const), amount: '1' }]
    track.movers.push(withNewId({ name: unused(name, namesOf(track.movers)), when: { ...when }, results }))
    void unfold(`mover ${track.movers.length - 1}`)
  }

  function addStage() {
    const worst = track.worse === 'high' ? 'max' : String(track.min)
    const at = track.stages.length === 0 ? 'max / 2' : worst
    track.stages.push({ name: `Stage ${track.stages.length + 1}`, at, changes: [], results: [] })
    void unfold(`stage ${track.stages.length - 1}`)
  }

  const fold = (kind: 'mover' | 'stage', list: { name: string }[], index: number) => ({
    open: opened === `${kind} ${index}`,
    ontoggle: () => open(opened === `${kind} ${index}` ? '' : `${kind} ${index}`),
    onremove() {
      open('')
      const gone = list.splice(index, 1)
      toast(`${gone[0]?.name} was removed.`, { action: { label: 'Undo', run: () => list.splice(index, 0, ...gone) } })
    },
  })

  /** A meter that counts down starts full, unless the GM has said otherwise. */
  function setEnd(worse: Track['worse']) {
    track.worse = worse
    if (worse === 'low' && track.start === track.min) track.start = 'max'
    else if (worse === 'high' && track.start === 'max') track.start = track.min
  }
</script>

<div class="stack sections" bind:this={box}>
  <section class="stack" aria-label="The meter">
    <div class="row fields">
      <TextField label="Name" required placeholder="Stress, Corruption, Morale…" bind:value={track.name} />
      <Choice label="Who has it" options={SCOPES} bind:value={track.scope} />
      <Choice label="Stages come" options={ENDS} bind:value={() => track.worse, setEnd} />
    </div>
    <div class="row fields">
      <FormulaField label="Lowest" place={places.limit} bind:value={track.min} />
      <FormulaField label="Highest" place={places.limit} bind:value={track.max} />
      <FormulaField label="Starts at" place={places.mark} bind:value={track.start} />
      <span class="beside"><FormulaHelp /></span>
    </div>
  </section>

  <section class="stack tight" aria-label="What moves it">
    <div class="row">
      <h3 class="grow" aria-level="2">What moves it</h3>
      <Menu
        label="Add a mover"
        icon="add"
        class="small"
        disabled={track.movers.length >= HOMEBREW_LIMITS.movers}
        items={labelsOf(TRIGGERS).map(([on, label]) => ({ label, run: () => addMover(on) }))}
      />
    </div>
    {#each track.movers as mover, index (index)}
      <Fold name={mover.name || 'Unnamed'} text={moverLine(mover)} {...fold('mover', track.movers, index)}>
        <MoverForm bind:mover={() => mover, () => {}} scope={track.scope} {tables} />
      </Fold>
    {:else}
      <p class="muted">
        You can always move it by hand. A mover adds a button, or moves it on damage, a rest or the clock.
      </p>
    {/each}
  </section>

  <section class="stack tight" aria-label="Stages">
    <div class="row">
      <h3 class="grow" aria-level="2">Stages</h3>
      {#if track.stages.length > 1}
        <label class="check small"><input type="checkbox" bind:checked={track.stacks} />Effects add up</label>
      {/if}
      <button type="button" class="small" disabled={track.stages.length >= HOMEBREW_LIMITS.stages} onclick={addStage}>
        <Icon name="add" size={15} />Add a stage
      </button>
    </div>
    {#each track.stages as stage, index (index)}
      <Fold name={stage.name || 'Unnamed'} text={stageLine(stage)} {...fold('stage', track.stages, index)}>
        <div class="row fields">
          <TextField label="Name" required width={176} bind:value={stage.name} />
          <FormulaField
            label={track.worse === 'high' ? 'At or above' : 'At or below'}
            width={160}
            place={places.mark}
            bind:value={stage.at}
          />
        </div>
        <Changes legend="While it lasts" bind:changes={stage.changes} />
        <HappeningForm
          bind:happening={() => stage, () => {}}
          {places}
          {tables}
          saveLabel="Save on reaching it"
          legend="On reaching it"
          first="condition"
        />
      </Fold>
    {:else}
      <p class="muted">A stage begins at a point on the meter, and brings effects, conditions or a roll on a table.</p>
    {/each}
  </section>

  <section class="stack" aria-label="Players and notes">
    <div class="row fields">
      <Choice label="Players see" options={SEEN} bind:value={track.players} />
      {#if track.players !== 'nothing' && track.scope !== 'party'}
        <label class="check beside">
          <input type="checkbox" bind:checked={track.secret} />Only once I reveal it on that creature
        </label>
      {/if}
    </div>
    <label class="field">Notes, for the reference<textarea rows="3" bind:value={track.about}></textarea></label>
  </section>
</div>

<style>
  .sections {
    gap: 20px;
  }
  .beside {
    margin-top: 22px;
  }
</style>
