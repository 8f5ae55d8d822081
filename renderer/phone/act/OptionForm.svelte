<!-- One of the things that a house rule lets a player ask for. -->
<script lang="ts">
  import { phone } from '../phone.svelte'
  import RequestForm from './RequestForm.svelte'
  import Targets, { stillSeen } from './Targets.svelte'

  let { group, close }: { group: string; close: () => void } = $props()

  let chosen = $state<string>()
  let picked = $state<string[]>([])
  const options = $derived(phone.parts.options.filter((option) => option.group === group))
  const option = $derived(options.find(({ id }) => id === chosen))
  const send = () =>
    phone.request('ask.option', { option: chosen ?? '', targets: option?.takesTargets ? stillSeen(picked) : [] })
</script>

<RequestForm title={group} lacking={option ? undefined : 'Pick one'} {send} {close}>
  <div class="picks">
    {#each options as { id, name } (id)}
      <button type="button" aria-pressed={id === chosen} onclick={() => (chosen = id)}>{name}</button>
    {/each}
  </div>
  {#if option?.text}<p class="small written">{option.text}</p>{/if}
  {#if option?.takesTargets}
    <h3>On whom</h3>
    <Targets bind:picked foesFirst />
  {/if}
</RequestForm>
