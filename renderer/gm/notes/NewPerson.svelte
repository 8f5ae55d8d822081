<script lang="ts">
  import { capital } from '../../../shared/words'
  import Menu from '../../ui/Menu.svelte'
  import { run } from '../kit'
  import { reading } from './reading.svelte'

  const items = $derived([
    ...(reading.inPlay?.roles ?? []).map((role) => ({
      label: capital(role),
      run: () => run({ type: 'person.create', role }),
    })),
    { label: 'Anyone', apart: true, run: () => run({ type: 'person.create' }) },
  ])
</script>

<Menu label="New person" icon="party" class="" {items} />
