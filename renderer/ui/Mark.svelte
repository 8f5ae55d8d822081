<script lang="ts">
  import icon from '../../resources/icon.svg?raw'

  let { size }: { size: number } = $props()
</script>

<!-- As an <img> it would be a document of its own, at 15 ms of every launch. -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -- the app's own drawing -->
<span aria-hidden="true" style:width="{size}px">{@html icon}</span>

<style>
  span {
    display: grid;
    flex: none;
  }
  span :global(svg) {
    width: 100%;
    height: auto;
  }
</style>
