<script lang="ts">
  import type { PhoneCharacter, PhoneRoll } from '../../../shared/views/phone'
  import { plural } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { numberText } from '../../ui/working'
  import Digits from '../Digits.svelte'
  import { phone } from '../phone.svelte'
  import Points from './Points.svelte'

  let { roll, boost, hidden }: { roll: PhoneRoll; boost: PhoneCharacter['boost']; hidden: boolean } = $props()

  const NATURALS = [1, 20] as const

  let digits = $state<number>()
  let isNegative = $state(false)
  let natural = $state<1 | 20>()
  let wanted = $state(0)
  let sent = $state(false)

  const most = $derived(roll.takesPoints ? (boost?.points ?? 0) : 0)
  const points = $derived(Math.min(wanted, most))
  const total = $derived(isNegative && digits ? -digits : digits)
  // The numeric keyboard of an iPhone has no minus.
  const canBeNegative = $derived(!roll.dieAlone && (roll.range?.min ?? -1) < 0)
  const ready = $derived(phone.canAnswer && !sent)
  const about = $derived([roll.why, roll.dc === undefined ? '' : `DC ${roll.dc}`, roll.modifier].filter(Boolean))

  async function answer(asking: () => Promise<{ value: { total: number } } | undefined>, added = points) {
    if (!ready) return
    const text = added ? `${roll.what}, and ${plural(added, 'point')} on top` : roll.what
    sent = true
    const thrown = await asking()
    sent = thrown !== undefined
    // A roll that comes back held shows its own total.
    const isHeld = phone.parts.rolls.some(({ held }) => held === thrown?.value.total)
    if (thrown && !isHeld) phone.tell({ text, figure: thrown.value.total })
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const { ticket, held } = roll
    if (held !== undefined) void answer(() => phone.ask('roll.keep', { ticket, points }))
    else if (total !== undefined) void answer(() => phone.ask('roll.type', { ticket, total, natural, points }))
  }
</script>

<form class="stack" {hidden} {onsubmit}>
  {#if about.length}<p class="small">{about.join(' · ')}</p>{/if}
  {#if roll.held === undefined && roll.readsNatural && !roll.dieAlone}
    <div class="row">
      {#each NATURALS as face (face)}
        <button
          type="button"
          class="grow"
          aria-pressed={natural === face}
          onclick={() => (natural = natural === face ? undefined : face)}
        >
          Natural {face}
        </button>
      {/each}
    </div>
  {/if}
  {#if roll.prices?.length}
    <div class="row wrap">
      {#each roll.prices as price, place (place)}
        <button
          type="button"
          aria-pressed={points === price.points}
          disabled={price.points > most}
          onclick={() => (wanted = price.points)}
        >
          {plural(price.points, 'point')}: {price.buys}
        </button>
      {/each}
    </div>
  {/if}
  {#if boost && most > 0}<Points
      name={boost.name}
      {most}
      bind:points={() => points, (count) => (wanted = count)}
    />{/if}
  {#if roll.held === undefined}
    <div class="row">
      {#if canBeNegative}
        <button
          type="button"
          aria-label="Below zero"
          aria-pressed={isNegative}
          onclick={() => (isNegative = !isNegative)}
        >
          {isNegative ? '−' : '±'}
        </button>
      {/if}
      <Digits label={roll.dieAlone ? 'The die alone' : 'Your total'} bind:value={digits} />
      <!-- One place for the thumb: with nothing typed, the app rolls. -->
      {#if total === undefined}
        <button
          type="button"
          class="primary main"
          disabled={!ready}
          onclick={() => answer(() => phone.ask('roll.roll', { ticket: roll.ticket }), 0)}
        >
          <Icon name="dice" size={20} />Roll
        </button>
      {:else}
        <button class="primary main" disabled={!ready}>Send {numberText(total)}{points ? ` + ${points}` : ''}</button>
      {/if}
    </div>
  {:else}
    <div class="row">
      <p class="grow row">You rolled <span class="figure">{numberText(roll.held)}</span></p>
      <button class="primary main" disabled={!ready}>{points ? `Add ${plural(points, 'point')}` : 'Keep it'}</button>
    </div>
  {/if}
</form>

<style>
  form {
    --control: 44px;
    gap: 8px;
  }
  form > :last-child {
    --control: 54px;
  }
  .main {
    min-width: 132px;
    font-size: 18px;
  }
  .figure {
    font-size: 48px;
  }
</style>
