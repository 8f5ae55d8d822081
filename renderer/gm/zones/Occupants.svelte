<!-- Who is in a zone. Those about to walk in are shown their odds first. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Command } from '../../../shared/commands'
  import type { ZoneView } from '../../../shared/views/gm'
  import { partyRows, selection, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import CreaturePicker from '../kit/CreaturePicker.svelte'

  let { zone, back, close }: { zone: ZoneView; back: () => void; close: () => void } = $props()

  const { id, creatures: before } = untrack(() => zone)
  const party = partyRows().map((row) => row.id)
  // Monsters often lie in wait there, so only the party's own presence changes what is offered.
  const usual = party.some((one) => before.includes(one)) ? [] : party
  const offered = selection.ids.length ? selection.ids : usual
  let inside = $state([...before, ...offered.filter((one) => !before.includes(one))])
  const entering = $derived(inside.filter((one) => !before.includes(one)))
  const leaving = $derived(before.filter((one) => !inside.includes(one)))
  const elsewhere = $derived(
    view.zones.some((other) => other.id !== id && other.creatures.some((one) => entering.includes(one))),
  )
  let leaveOthers = $state(true)
  const commands = $derived<Command[]>([
    ...(leaving.length ? [{ type: 'zone.leave' as const, zone: id, creatures: leaving }] : []),
    ...(entering.length ? [{ type: 'zone.enter' as const, zone: id, creatures: entering, leaveOthers }] : []),
  ])
</script>

<CommandForm
  title="{zone.name} · {zone.hazard}"
  verb={leaving.length ? 'Move them' : 'Walk in'}
  commands={commands.length ? commands : undefined}
  forecast={entering.length > 0}
  done={close}
>
  <CreaturePicker label="Inside" bind:value={inside} />
  {#if elsewhere}
    <label class="check"><input type="checkbox" bind:checked={leaveOthers} /> They leave the zone they are in</label>
  {/if}
  {#snippet extra()}<button type="button" class="quiet" onclick={back}>Back</button>{/snippet}
</CommandForm>
