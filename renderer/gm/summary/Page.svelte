<!-- The exported page itself, in a shadow root so that neither its styles nor the app's reach the other. -->
<script lang="ts">
  import type { Audience } from '../../../shared/views/summary'
  import { run } from '../kit'

  const EDITING = `<style>
    .page { border-radius: 3px; box-shadow: 0 2px 12px #0005 }
    nav ~ article { content-visibility: auto; contain-intrinsic-size: auto 1500px }
    .page section { margin-left: -30px; padding-left: 30px; content-visibility: auto; contain-intrinsic-size: auto 400px }
    input { position: absolute; top: 6px; left: -26px; margin: 0; accent-color: #857f70; opacity: .35; cursor: pointer }
    section > input { top: 8px; left: 4px }
    .carried > div:not(.carried) > input { inset: 14px 14px auto auto }
    .carried li { padding-left: 20px }
    .carried li input { left: 0; top: 8px }
    :hover > input, input:focus-visible, input:not(:checked) { opacity: 1 }
    :has(> input:not(:checked)) { color: var(--muted); text-decoration: line-through }
    :is(:has(> input:not(:checked)), tr:has(input:not(:checked))) svg { opacity: .25 }
  </style>`

  let { html, session, audience }: { html: string; session: number | null; audience: Audience } = $props()
  let root = $state.raw<ShadowRoot>()

  function open(host: HTMLElement) {
    const made = host.attachShadow({ mode: 'open' })
    made.addEventListener('change', ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.dataset.key || session === null) return
      void run({ type: 'summary.leaveOut', session, audience, line: target.dataset.key, out: !target.checked })
    })
    made.addEventListener('click', (event) => {
      if (!(event.target instanceof HTMLAnchorElement)) return
      event.preventDefault()
      made.querySelector(event.target.hash)?.scrollIntoView()
    })
    root = made
  }

  $effect(() => {
    if (!root) return
    const focused = [...root.querySelectorAll('input')].findIndex((box) => box === root?.activeElement)
    // The main process has escaped every name and note in it.
    root.innerHTML = html + EDITING
    root.querySelectorAll('input')[focused]?.focus({ preventScroll: true })
  })
</script>

<div {@attach open}></div>
