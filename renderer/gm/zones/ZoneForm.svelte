<script lang="ts">
  import { untrack } from 'svelte'
  import type { ZoneView } from '../../../shared/views/gm'
  import { run, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'

  let { zone, close }: { zone?: ZoneView; close: () => void } = $props()

  const before = untrack(() => zone)
  let name = $state(before?.name ?? '')
  const levels = $state(
    Object.fromEntries(
      view.setup.hazards.map(({ system, levels }, _, all) => {
        const usual = all.length > 1 ? '' : String(levels[0]?.value)
        return [system, before ? (before.levels[system] ?? '') : usual]
      }),
    ),
  )
  // A system that is off keeps its level.
  const chosen = $derived(
    Object.fromEntries(Object.entries({ ...before?.levels, ...levels }).filter(([, level]) => level)),
  )
</script>

<CommandForm
  verb={before ? 'Save zone' : 'Make zone'}
  commands={name.trim() ? [{ type: 'zone.save', zone: before?.id, name, levels: chosen }] : undefined}
  done={close}
  forecast
>
  <div class="row wrap fields">
    <label class="field grow" style:min-width="160px">
      Zone name <input bind:value={name} placeholder="Reactor pit" {@attach (input) => input.focus()} />
    </label>
    {#each view.setup.hazards as hazard (hazard.system)}
      <label class="field">
        {hazard.name}
        <select bind:value={levels[hazard.system]}>
          <option value="">None</option>
          {#each hazard.levels as { value, label } (value)}<option value={String(value)}>{label}</option>{/each}
        </select>
      </label>
    {/each}
  </div>
  {#snippet extra()}
    {#if view.zones.length}<button type="button" class="quiet" onclick={close}>Cancel</button>{/if}
    <span class="grow"></span>
    {#if before}<button
        type="button"
        class="quiet danger"
        onclick={() => run({ type: 'zone.remove', zone: before.id }).then(close)}
      >
        Remove zone
      </button>{/if}
  {/snippet}
</CommandForm>
