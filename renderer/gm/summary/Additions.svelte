<script lang="ts">
  import type { SessionEntry } from '../../../shared/requests/summaries'
  import type { Audience } from '../../../shared/views/summary'
  import NoteField from '../notes/NoteField.svelte'
  import TitleField from './TitleField.svelte'

  const READERS = {
    players: {
      on: 'recap',
      label: 'Recap for players',
      placeholder: 'The story in your words. It opens both summaries, and you can show it to players next time.',
      has: 'only what the players were shown',
    },
    gm: {
      on: 'session',
      label: 'Your notes',
      placeholder: 'What to remember next time. Players never see it.',
      has: 'everything, secrets included',
    },
  } as const

  let { entry, audience }: { entry: SessionEntry; audience: Audience } = $props()
  const { session } = $derived(entry)
  const { on, label, placeholder, has } = $derived(READERS[audience])
</script>

{#key session}
  <TitleField {session} label="Title" />
  {#key on}<div class="field">{label}<NoteField subject={{ on, session }} {label} {placeholder} /></div>{/key}
{/key}
<p class="muted small">This summary has {has}. Untick a line on the page to leave it out of every format.</p>
