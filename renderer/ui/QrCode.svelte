<script lang="ts">
  import type { Invitation } from '../../shared/views/invitation'

  let { qr }: { qr: Invitation['qr'] } = $props()
</script>

<!-- Dark on light in either theme, which is all that some cameras read. -->
<svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label="QR code for joining" shape-rendering="crispEdges">
  <path d={qr.path} fill="black" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 3%;
    background: white;
  }
</style>
