<script lang="ts">
  import type { Snippet } from 'svelte'
  import FormButton from '../kit/FormButton.svelte'

  let { class: look, trigger }: { class: string; trigger?: Snippet } = $props()

  // Before the form opens, since it gives the keyboard to what it holds then.
  let Maps = $state.raw<typeof import('./Maps.svelte').default>()
  $effect(() => {
    const idle = requestIdleCallback(async () => (Maps = (await import('./Maps.svelte')).default), { timeout: 500 })
    return () => cancelIdleCallback(idle)
  })
</script>

<FormButton id="maps" label="Map" class={look} {trigger}>
  {#snippet children(close)}<Maps {close} />{/snippet}
</FormButton>
