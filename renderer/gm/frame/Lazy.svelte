<script lang="ts" module>
  import type { Component } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import { screenOf, type ScreenName } from '../kit/navigation.svelte'

  // Even an import that is done answers a frame late, so a screen is kept once it has loaded.
  const loaded = new SvelteMap<ScreenName, Component>()
</script>

<script lang="ts">
  let { screen }: { screen: ScreenName } = $props()

  const Screen = $derived(loaded.get(screen))
  $effect(() => {
    const wanted = screen
    if (!Screen)
      void screenOf(wanted)
        .load?.()
        .then((module) => loaded.set(wanted, module.default))
  })
</script>

<Screen />
