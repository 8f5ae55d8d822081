<!-- Casts a spell that a creature's stat block names. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import { watch } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import CastFields from './CastFields.svelte'
  import { spellCalled } from './search'

  interface Props {
    name: string
    caster: Id
    place: { feature?: number; line: number }
    close: () => void
  }
  let { name, caster, place, close }: Props = $props()

  const list = watch('spell.list', () => ({}))
  const spell = $derived(spellCalled(name, list.value?.spells ?? []) ?? { name, level: 0, about: 'In no book here' })
  let ticked = $state<Id[]>([])
  let commands = $state<Command[]>()
</script>

{#if list.value}
  <CommandForm
    title={spell.name}
    verb="Cast {spell.name}"
    {commands}
    done={close}
    warn
    unfinished={ticked.length === 0}
    width={420}
  >
    <div class="stack" {@attach (box) => box.querySelector('input')?.focus()}>
      <CastFields {spell} monsters={list.value.monsters} {caster} {place} bind:ticked bind:commands />
    </div>
  </CommandForm>
{/if}
