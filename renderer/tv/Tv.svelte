<!-- The players' window, on another screen of the network. -->
<script lang="ts">
  import { Connection } from '../phone/connection'
  import { Shown } from '../player/shown.svelte'
  import Stage from '../player/Stage.svelte'

  const CONTROLS_MS = 4000

  /** None while the line is down, since a blackout could not reach it. */
  let shown = $state.raw<Shown>()
  let controls = $state(true)
  let timer = setTimeout(() => (controls = false), CONTROLS_MS)

  const connection = new Connection({
    message(message) {
      if (message.type === 'screen') shown?.take(message.update)
      else if (message.type === 'seated' && message.as === 'tv') shown = new Shown()
      else if (message.type !== 'pong') location.replace('/')
    },
    lost: () => (shown = undefined),
  })

  function showControls() {
    controls = true
    clearTimeout(timer)
    timer = setTimeout(() => (controls = false), CONTROLS_MS)
  }

  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
</script>

<svelte:window onpointermove={showControls} onpointerdown={showControls} onkeydown={showControls} />

<main class={{ controls }}>
  {#if shown}
    {#key shown}<Stage {shown} audible />{/key}
    <div class="row buttons">
      {#if document.fullscreenEnabled}<button onclick={toggleFullScreen}>Full screen</button>{/if}
      <button onclick={() => connection.send({ type: 'leave' })}>Stop being the TV</button>
    </div>
  {:else}
    <p role="status">Looking for the GM’s computer…</p>
  {/if}
</main>

<style>
  main {
    height: 100%;
  }
  main:not(.controls) {
    cursor: none;
  }
  main:not(.controls) .buttons {
    visibility: hidden;
  }
  .buttons {
    position: fixed;
    inset: 12px auto auto 12px;
  }
  p {
    display: grid;
    place-items: center;
    height: 100%;
    color: var(--muted);
    font: 600 3vw var(--font-display);
  }
</style>
