<script lang="ts">
  import { EXHAUSTION } from '../../../shared/conditions'
  import { editionOf } from '../../../shared/editions'
  import { capital, listed, readLasting } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import { rowsOf, run, targets, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import CreatureSelect from '../kit/CreatureSelect.svelte'
  import DamageTypeSelect from '../kit/DamageTypeSelect.svelte'
  import SaveSelect from '../kit/SaveSelect.svelte'
  import { whoText } from '../kit/words'
  import { EFFECTS, readStatus, statusCommand, type StatusDraft } from './status'

  let { close }: { close: () => void } = $props()

  const creatures = targets()
  const acting = view.rows.get(view.turn.active ?? '')?.id
  const draft = $state<StatusDraft>({
    name: '',
    lasts: '',
    edge: '',
    turnOf: acting ?? creatures[0] ?? '',
    saveEdge: 'end',
    heldBy: '',
    effect: '',
    text: '',
  })
  let lasts = $state<HTMLInputElement>()

  const conditions = $derived(view.setup.conditions.map(({ name }) => name))
  const { name, isCondition, time, matches } = $derived(readStatus(draft.name, conditions))
  const command = $derived(statusCommand({ ...draft, lasts: draft.lasts || time }, name, creatures))
  const hasLevels = $derived(name === EXHAUSTION)
  const lastsError = $derived.by(() => {
    if (hasLevels) return command ? '' : 'From 0 to 6'
    return readLasting(draft.lasts || time) ? '' : 'Such as 3r, 10m or 2h'
  })
  const verb = $derived.by(() => {
    if (hasLevels) return draft.lasts || time ? 'Set Exhaustion' : 'Add a level of Exhaustion'
    return name && !isCondition ? `Add the tag “${name}”` : `Add ${capital(name)}`.trim()
  })

  function choose(chosen: string) {
    draft.name = `${capital(chosen)} ${time}`.trim()
    lasts?.focus()
  }
</script>

<CommandForm
  title="Condition for {whoText(rowsOf(creatures))}"
  {verb}
  commands={command && [command]}
  done={close}
  warn
  width={440}
>
  <div class="row fields">
    <label class="field grow">
      Condition, or a tag of your own <input bind:value={draft.name} maxlength="120" placeholder="poisoned 3" />
    </label>
    <label class="field lasts">
      {hasLevels ? 'Level' : 'Lasts'}
      <input
        bind:this={lasts}
        bind:value={draft.lasts}
        placeholder={time || (hasLevels ? 'one more' : '3r, 10m, 2h')}
        aria-invalid={!!lastsError}
      />
      {#if lastsError}<span class="error" role="alert">{lastsError}</span>{/if}
    </label>
  </div>
  <div class="conditions">
    {#each conditions as one (one)}
      <button
        type="button"
        class={['small', { muted: draft.name.trim() && !matches.includes(one) }]}
        tabindex="-1"
        aria-pressed={one === name}
        onclick={() => choose(one)}
      >
        {capital(one)}
      </button>
    {/each}
  </div>
  {#if isCondition && !name}<p class="muted small">That could be {listed(matches, 'or')}.</p>{/if}
  {#if !hasLevels}
    <div class="row fields">
      <label class="field">
        Ends with a turn
        <select bind:value={draft.edge}>
          <option value="">No</option>
          <option value="start">As the next turn starts</option>
          <option value="end">As the next turn ends</option>
        </select>
      </label>
      {#if draft.edge}<CreatureSelect label="Whose turn" bind:value={draft.turnOf} />{/if}
      <CreatureSelect label="Concentration of" none="Nobody" bind:value={draft.heldBy} />
      <SaveSelect label="Repeated save" bind:value={draft.saveAbility} />
      {#if draft.saveAbility}
        <NumberField label="DC" min={0} width={48} bind:value={draft.dc} />
        <label class="field">
          Rolled as its turn
          <select bind:value={draft.saveEdge}>
            <option value="end">Ends</option><option value="start">Starts</option>
          </select>
        </label>
      {/if}
    </div>
    {#if draft.heldBy}
      <label class="check small">
        <input type="checkbox" bind:checked={draft.sameSpell} /> Part of the spell that it already holds
      </label>
    {/if}
    <div class="row fields">
      <label class="field">
        Extra effect
        <select bind:value={draft.effect}>
          {#each Object.entries(EFFECTS) as [effect, label] (effect)}<option value={effect}>{label}</option>{/each}
        </select>
      </label>
      {#if draft.effect === 'ac' || draft.effect === 'speed' || draft.effect === 'bonus'}
        <NumberField label="By" placeholder="−2" bind:value={draft.by} />
      {:else if draft.effect === 'ongoing' || draft.effect === 'regenerate'}
        <label class="field lasts">Amount <input bind:value={draft.text} placeholder="1d6" /></label>
        {#if draft.effect === 'ongoing'}<DamageTypeSelect bind:value={draft.damageType} />{/if}
      {:else if draft.effect === 'note'}
        <label class="field grow">Reminder <input bind:value={draft.text} /></label>
      {/if}
    </div>
  {/if}
  {#snippet extra()}
    <label class="check small grow">
      <input
        type="checkbox"
        bind:checked={() => !(draft.secret ?? (!!name && !isCondition)), (seen) => (draft.secret = !seen)}
      /> Players see it
    </label>
    <label class="row small muted">
      Exhaustion
      <select
        value={view.focus?.exhaustion}
        onchange={(event) => run({ type: 'exhaustion.set', creatures, level: Number(event.currentTarget.value) })}
      >
        {#each editionOf(view.setup.edition).exhaustionLevels as label, level (level)}
          <option value={level}>{label}</option>
        {/each}
      </select>
    </label>
  {/snippet}
</CommandForm>

<style>
  .lasts {
    width: 120px;
  }
  .conditions {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    max-height: 136px;
    overflow: auto;
  }
  .conditions button {
    font-weight: 450;
  }
  .conditions .muted {
    border-color: transparent;
  }
</style>
