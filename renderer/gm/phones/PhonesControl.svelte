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

<Popover label="Phones" class="stacked" title={summary} bind:open>
  {#snippet trigger()}
    <span class="row sign">
      <Icon name="phone" size={15} />
      {#if on}<b class="toned" data-tone={trouble ? 'bad' : 'good'} aria-hidden="true">
          {trouble ? '!' : connected}
        </b>{/if}
    </span>Phones
  {/snippet}
  {#await import('./PhonesPanel.svelte') then loaded}<loaded.default />{/await}
</Popover>
{#if claims.length > 0 && !open}
  {#await import('./ClaimNotices.svelte') then loaded}<loaded.default />{/await}
{/if}

<style>
  .sign {
    gap: 2px;
  }
  b {
    font-size: 14px;
  }
</style>
