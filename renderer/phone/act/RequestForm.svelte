<!-- The frame of a request: choices above, and what sends it under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Icon from '../../ui/Icon.svelte'
  import { phone } from '../phone.svelte'

  interface Props {
    title: string
    /** What is still to be given. It stands on the button, which waits for it. */
    lacking: string | undefined
    /** Tells whether the request was taken. */
    send: () => Promise<boolean>
    close: () => void
    children: Snippet
    fields?: Snippet
  }
  let { title, lacking, send, close, children, fields }: Props = $props()

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault()
    const form = event.currentTarget
    // By the time of a slow answer, the player may be filling in another.
    if (!lacking && (await send()) && form.isConnected) close()
  }
</script>

<form aria-label={title} {onsubmit}>
  <div class="tab">
    <h2>{title}</h2>
    {@render children()}
  </div>
  <div class="stack foot">
    {#if fields}<div class="row">{@render fields()}</div>{/if}
    <div class="row">
      <button type="button" onclick={close}><Icon name="left" />Back</button>
      <button class="primary grow" disabled={Boolean(lacking) || !phone.canRequest}>{lacking ?? 'Send'}</button>
    </div>
  </div>
</form>

<style>
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 240px;
  }
  .tab {
    flex: 1;
    gap: 10px;
  }
  h2 {
    font-size: 26px;
  }
  .foot {
    gap: 8px;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
  }
</style>
