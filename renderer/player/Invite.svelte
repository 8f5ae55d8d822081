<script lang="ts">
  import type { Invitation } from '../../shared/views/invitation'
  import QrCode from '../ui/QrCode.svelte'

  let { invitation }: { invitation: Invitation } = $props()
</script>

<aside aria-label="Join by phone">
  <p class="kicker">Join by phone</p>
  <QrCode qr={invitation.qr} />
  <p class="address">{invitation.address}</p>
  <p class="code">{invitation.code}</p>
</aside>

<style>
  aside {
    display: grid;
    grid-area: 1 / 2 / -1;
    align-content: center;
    gap: 1.2em;
    width: 26em;
    padding: 2.2em 2.8em 2.2em 2em;
    border-left: 1px solid var(--line);
    background: var(--sunken);
    text-align: center;
  }
  .address {
    font-size: 2.3em;
  }
  .code {
    color: var(--amber);
    font-size: 4.2em;
    letter-spacing: 0.12em;
  }
</style>
