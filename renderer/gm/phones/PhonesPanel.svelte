<script lang="ts">
  import QrCode from '../../ui/QrCode.svelte'
  import { ask } from '../kit'
  import Claims from './Claims.svelte'
  import Devices from './Devices.svelte'
  import { phones } from './status.svelte'

  const { on, invitation, onTv, networks, network, trouble, moved, unreached } = $derived(phones.status)
</script>

<div class="stack panel">
  <div class="row">
    <h2 class="grow">Phones</h2>
    <button class={{ primary: !on }} onclick={() => ask('phones.turn', { on: !on })} {@attach (one) => one.focus()}>
      {on ? 'Turn phones off' : 'Turn phones on'}
    </button>
  </div>
  {#if !on}
    <p>
      Players see their character and answer their own rolls, in their phone’s browser. They need this computer’s Wi-Fi,
      and no app, account or internet. You accept each one.
    </p>
    <p class="notice">
      Your firewall may ask whether Leadscreen can accept connections. Choose <b>Allow</b>: cancelling blocks phones
      until you change its settings.
    </p>
    <p class="muted small">What is sent is not encrypted, so use a network that you trust.</p>
  {:else}
    {#if trouble}
      <div class="notice row" data-tone="bad" role="alert">
        <p class="grow">{trouble.text}</p>
        {#if trouble.port}<button onclick={() => ask('phones.newPort', {})}>Use another port</button>{/if}
      </div>
    {/if}
    <div class={{ joining: invitation }}>
      {#if invitation}<QrCode qr={invitation.qr} />{/if}
      <div class="stack">
        {#if invitation}
          <p>Players scan this. On a TV’s browser, open <b class="address">http://{invitation.address}</b> and type:</p>
          <p class="code">{invitation.code}</p>
          <label class="check">
            <input
              type="checkbox"
              checked={onTv}
              onchange={({ currentTarget }) => ask('phones.onTv', { on: currentTarget.checked })}
            />
            Show it in the players’ window
          </label>
        {/if}
        {#if networks.length > 0}
          <label class="field">
            Network
            <select
              value={network}
              onchange={({ currentTarget }) => ask('phones.network', { name: currentTarget.value })}
            >
              {#each networks as { name, address, likely } (name + address)}
                <option value={name}>{name}, {address}{likely ? '' : ' (unlikely)'}</option>
              {/each}
            </select>
          </label>
        {/if}
      </div>
    </div>
    {#if moved && invitation}
      <p class="notice">This computer’s address has changed, so phones that joined before must scan again.</p>
    {/if}
    <Claims />
    <Devices />
    {#if invitation}
      <details open={unreached}>
        <summary>{unreached ? 'Nothing has reached this computer yet' : 'If a phone cannot connect'}</summary>
        <ol>
          <li>Put it on the same Wi-Fi as this computer, with any VPN off.</li>
          <li>Allow Leadscreen in the firewall’s settings. Windows may count your Wi-Fi as a public network.</li>
          {#if networks.length > 1}<li>Choose another network above.</li>{/if}
          <li>Guest and café Wi-Fi keep devices apart. Start a hotspot on one phone, and have all join that.</li>
        </ol>
      </details>
    {/if}
  {/if}
</div>

<style>
  .panel {
    width: 440px;
    max-width: 100%;
  }
  .joining {
    display: grid;
    grid-template-columns: 176px minmax(0, 1fr);
    align-items: start;
    gap: 14px;
  }
  .joining .stack {
    gap: 6px;
  }
  .address {
    white-space: nowrap;
    user-select: text;
  }
  .code {
    font: 600 30px / 1 var(--font-display);
    letter-spacing: 0.12em;
  }
  ol {
    display: grid;
    gap: 4px;
    margin: 6px 0 0;
    padding-left: 20px;
    list-style: decimal;
  }
</style>
