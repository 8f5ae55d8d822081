<!-- A rule's ready-made healing, such as med kits, for whoever the hit form is aimed at. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import Menu from '../../ui/Menu.svelte'
  import { rowsOf, run, view } from '../kit'
  import { whoText } from '../kit/words'
  import { filled } from '../panel/filled'

  let { targets }: { targets: Id[] } = $props()
</script>

{#each view.remedies as { label, actions } (label)}
  <Menu
    {label}
    class="remedy"
    title={targets.length ? `${label} for ${whoText(rowsOf(targets))}` : 'Pick someone first'}
    disabled={!targets.length}
    items={actions.map((action) => {
      const command = filled({ ...action, command: { ...action.command, creatures: targets } })
      return { label: action.label, run: () => command && run(command) }
    })}
  >
    {#snippet trigger()}{label}{/snippet}
  </Menu>
{/each}
