<script lang="ts">
  import type { DeviceRow } from '../../../shared/requests/devices'
  import { plural } from '../../../shared/words'
  import { ask } from '../kit'
  import { phones } from './status.svelte'

  const devices = $derived(phones.status.devices.toSorted((a, b) => Number(!a.name) - Number(!b.name)))
  const here = $derived(devices.filter(({ elsewhere }) => !elsewhere))
  const others = $derived(devices.filter(({ elsewhere }) => elsewhere))
  const dayOf = (time: number) => new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })

  function whereIs({ connected, seenAt }: DeviceRow): string {
    if (connected) return 'Connected'
    return dayOf(seenAt) === dayOf(Date.now()) ? 'Away' : `Last here ${dayOf(seenAt)}`
  }
</script>

{#snippet list(label: string, rows: DeviceRow[])}
  <ul aria-label={label}>
    {#each rows as device (device.id)}
      <li class="row">
        <span class={['truncate', { muted: !device.name }]}>{device.name ?? 'No character in this campaign'}</span>
        <span class="muted small grow" title="The word that it showed when it joined">{device.word}</span>
        <span class="chip" data-tone={device.connected ? 'good' : 'plain'}>{whereIs(device)}</span>
        <button
          class="small"
          aria-label="Put out {device.name ?? 'the device'} ({device.word})"
          data-once
          onclick={() => ask('phones.putOut', { device: device.id })}
        >
          Put out
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

{#if here.length > 0}
  {@render list('Devices', here)}
  <p class="muted small">Pick a character to send its player a note, or to let their requests through.</p>
{:else if others.length === 0}
  <p class="muted">Nobody has joined yet.</p>
{/if}
{#if others.length > 0}
  <details>
    <summary>{plural(others.length, 'device')} joined at another address</summary>
    {@render list('Devices at another address', others)}
  </details>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    min-height: 32px;
    border-top: 1px solid var(--line);
  }
  .grow {
    min-width: max-content;
  }
</style>
