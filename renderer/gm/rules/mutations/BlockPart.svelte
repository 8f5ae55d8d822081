<script lang="ts">
  import Menu from '../../../ui/Menu.svelte'
  import { watch } from '../../kit'
  import Chip from '../../editor/Chip.svelte'
  import Part from '../../editor/Part.svelte'

  type Saved = { mutation: string; choice?: string }
  let { saved = $bindable() }: { saved: Saved[] | undefined } = $props()

  const asked = watch('bestiary.choices', () => ({ system: 'mutations' }))
  const all = $derived((asked.value ?? []) as { name: string; saved: Saved }[])

  function textOf({ mutation, choice }: Saved): string {
    const name = all.find((one) => one.saved.mutation === mutation)?.name ?? mutation
    return choice ? `${name}: ${choice}` : name
  }

  const add = ({ mutation, choice }: Saved) => (saved = [...(saved ?? []), { mutation, ...(choice && { choice }) }])
</script>

<Part title="Mutations" hint="It arrives with these.">
  <div class="row wrap">
    {#each saved ?? [] as one, index (index)}
      <Chip
        text={textOf(one)}
        onremove={() => (saved = saved?.length === 1 ? undefined : saved?.toSpliced(index, 1))}
      />
    {/each}
    <Menu
      label="Mutation"
      icon="add"
      class="small"
      items={all.map(({ saved: one }) => ({ label: textOf(one), run: () => add(one) }))}
    />
  </div>
</Part>
