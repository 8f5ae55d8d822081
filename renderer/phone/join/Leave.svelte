<!-- It asks first, since nothing undoes it but the GM accepting the phone again. -->
<script lang="ts">
  import { phone } from '../phone.svelte'
  import { holdTaps } from '../taps.svelte'

  let asking = $state(false)

  function toggle() {
    asking = !asking
    holdTaps()
  }
</script>

{#if asking}
  <div class="card stack" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
    <p>This phone gives up its character, and the GM must accept it again.</p>
    <div class="row">
      <button class="grow" onclick={toggle}>Stay</button>
      <button class="grow danger" disabled={phone.offline} onclick={() => phone.connection.send({ type: 'leave' })}>
        Give it up
      </button>
    </div>
  </div>
{:else}
  <button class="quiet muted" onclick={toggle}>Play someone else</button>
{/if}
