<script lang="ts">
  import type { PhoneCounter } from '../../../shared/views/phone'
  import Digits from '../Digits.svelte'
  import { phone } from '../phone.svelte'
  import RequestForm from './RequestForm.svelte'

  let { counter, close }: { counter: PhoneCounter; close: () => void } = $props()

  let amount = $state<number>()
  const left = $derived(phone.parts.character?.counters.find(({ id }) => id === counter.id)?.left ?? 0)
  const send = () => phone.request('ask.counter', { counter: counter.id, amount: amount ?? 0 })
</script>

<RequestForm title={counter.label} lacking={amount ? undefined : 'Type how many'} {send} {close}>
  <p class="muted">{left} of {counter.max} left</p>
  {#snippet fields()}<Digits label="How many" bind:value={amount} />{/snippet}
</RequestForm>
