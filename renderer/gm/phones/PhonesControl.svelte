<script lang="ts">
  import { plural } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import Popover from '../../ui/Popover.svelte'
  import { useActions } from '../kit'
  import { phones } from './status.svelte'

  const { on, devices, claims, trouble } = $derived(phones.status)
  const connected = $derived(devices.filter((device) => device.connected).length)
  const summary = $derived(on ? (trouble?.text ?? `${plural(connected, 'device')} connected`) : 'Phones are off')
  let open = $state(false)

  useActions(() => [
    {
      id: 'players.phones',
      label: 'Phones: let players join, or put one out',
      group: 'Players',
      icon: 'phone',
      run: () => (open = !open),
    },
  ])
</script>

<Popover label="Phones" class="quiet" title={summary} bind:open>
  {#snippet trigger()}
    <Icon name="phone" size={15} /><span class="sr-only">Phones</span>
    {#if on}<span class="chip" data-tone={trouble ? 'bad' : 'good'}>{trouble ? '!' : connected}</span>{/if}
  {/snippet}
  {#await import('./PhonesPanel.svelte') then loaded}<loaded.default />{/await}
</Popover>
{#if claims.length > 0 && !open}
  {#await import('./ClaimNotices.svelte') then loaded}<loaded.default />{/await}
{/if}
