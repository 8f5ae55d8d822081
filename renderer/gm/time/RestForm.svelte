<script lang="ts">
  import { REST_LENGTH } from '../../../shared/calendar'
  import type { Command } from '../../../shared/commands'
  import { editionOf } from '../../../shared/editions'
  import { isInPlay } from '../../../shared/views/gm'
  import { run, tableRows, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import Ahead from './Ahead.svelte'
  import ZoneWarning, { leaveZones } from './ZoneWarning.svelte'

  let { close }: { close: () => void } = $props()

  let creatures = $state(tableRows().flatMap((row) => (row.kind !== 'monster' && isInPlay(row) ? row.id : [])))
  let leave = $state(false)
  const { labels } = $derived(editionOf(view.setup.edition))
  const rest = (kind: 'short' | 'long'): Command[] => [
    ...(leave ? leaveZones() : []),
    { type: 'rest', kind, creatures },
  ]
</script>

<CommandForm
  title="Rest"
  verb={labels.longRest}
  commands={creatures.length ? rest('long') : undefined}
  done={close}
  width={360}
>
  <CreaturePicker label="Who rests" bind:value={creatures} />
  <Ahead
    seconds={REST_LENGTH.long}
    stopped={(after) => (after < REST_LENGTH.short ? 'Either rest' : labels.longRest)}
  />
  <ZoneWarning bind:leave />
  {#snippet extra()}
    <button type="button" disabled={!creatures.length} onclick={async () => (await run(...rest('short'))) && close()}>
      {labels.shortRest}
    </button>
  {/snippet}
</CommandForm>
