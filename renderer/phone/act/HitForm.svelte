<!-- Damage or healing. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { DAMAGE_TYPES, type DamageType } from '../../../shared/basics'
  import { capital } from '../../../shared/words'
  import Digits from '../Digits.svelte'
  import { phone } from '../phone.svelte'
  import Points from '../rolls/Points.svelte'
  import RequestForm from './RequestForm.svelte'
  import Targets, { stillSeen } from './Targets.svelte'

  let { kind, target, close }: { kind: 'damage' | 'heal'; target?: string; close: () => void } = $props()

  const first = untrack(() => target ?? (kind === 'heal' ? phone.ownCard?.id : undefined))
  let picked = $state(first ? [first] : [])
  let amount = $state<number>()
  let damageType = $state<DamageType>()
  let critical = $state(false)
  let wanted = $state(0)

  const boost = $derived(phone.parts.character?.boost)
  const points = $derived(Math.min(wanted, boost?.points ?? 0))
  const targets = $derived(stillSeen(picked))
  const lacking = $derived.by(() => {
    const healsSelfUnseen = kind === 'heal' && picked.length === 0 && !phone.ownCard
    if (targets.length === 0 && !healsSelfUnseen) return 'Pick a target'
    return amount ? undefined : 'Type how much'
  })

  const send = () =>
    kind === 'heal'
      ? phone.request('ask.heal', { targets, amount: amount ?? 0 })
      : phone.request('ask.damage', {
          targets,
          amount: amount ?? 0,
          damageType,
          critical: critical || undefined,
          points: points || undefined,
        })
</script>

<RequestForm title={kind === 'heal' ? 'Heal' : 'Damage'} {lacking} {send} {close}>
  <Targets bind:picked foesFirst={kind === 'damage'} />
  {#if kind === 'damage' && boost?.points}
    <Points name={boost.name} most={boost.points} bind:points={() => points, (count) => (wanted = count)} />
  {/if}
  {#snippet fields()}
    <Digits label="How much" bind:value={amount} />
    {#if kind === 'damage'}
      <select class="grow" aria-label="Damage type" bind:value={damageType}>
        <option value={undefined}>No type</option>
        {#each DAMAGE_TYPES as type (type)}<option value={type}>{capital(type)}</option>{/each}
      </select>
      <button type="button" aria-pressed={critical} onclick={() => (critical = !critical)}>Crit</button>
    {/if}
  {/snippet}
</RequestForm>
