<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS, type Id } from '../../../shared/basics'
  import { useEdit } from '../kit'
  import { reading } from './reading.svelte'

  let { page, title, done }: { page: Id; title: string; done: () => void } = $props()

  const edit = useEdit(`title ${untrack(() => page)}`)
  let typed = $state<string>()

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    typed = currentTarget.value
    if (typed.trim()) edit.set({ type: 'page.edit', page, title: typed })
    else edit.set()
  }

  async function onblur() {
    await edit.finish()
    typed = undefined
  }

  function selectIfFresh(input: HTMLInputElement) {
    if (reading.fresh !== page) return
    reading.fresh = undefined
    input.select()
    input.focus()
  }
</script>

<input
  class="grow"
  aria-label="Title"
  maxlength={LIMITS.name}
  value={typed ?? title}
  {oninput}
  {onblur}
  onkeydown={(event) => event.key === 'Enter' && (event.preventDefault(), done())}
  {@attach selectIfFresh}
/>

<style>
  input {
    height: 30px;
    margin-left: -5px;
    padding: 0 4px;
    border-color: transparent;
    background: none;
    font: 600 21px var(--font-display);
    text-overflow: ellipsis;
  }
  input:is(:hover, :focus) {
    border-color: var(--line-strong);
  }
</style>
