<!-- Where the GM points. Its size is the screen's, whatever the zoom. -->
<script lang="ts">
  import type { Point } from '../../../shared/map/grid'

  let { at }: { at: Point } = $props()
</script>

<div role="img" aria-label="The GM points here" style:--x={at[0]} style:--y={at[1]}></div>

<style>
  div {
    --reach: calc(tan(atan2(var(--u), 1px)) * var(--pixel));
    position: absolute;
    z-index: 4;
    top: calc(var(--y) * var(--square));
    left: calc(var(--x) * var(--square));
    width: calc(5 * var(--reach));
    aspect-ratio: 1;
    border: calc(0.4 * var(--reach)) solid var(--amber-fill);
    border-radius: 50%;
    outline: calc(0.2 * var(--reach)) solid var(--ink);
    background: radial-gradient(closest-side, var(--amber-fill) 18%, var(--ink) 20% 28%, transparent 30%);
    translate: -50% -50%;
  }
  @media (prefers-reduced-motion: no-preference) {
    div {
      animation: arrive 400ms ease-out;
    }
  }
  @keyframes arrive {
    from {
      scale: 4;
    }
  }
</style>
