<!-- A note in a fight. Its buttons and checkboxes work, but it takes no typing, which leaves the keys to play. -->
<script lang="ts">
  import type { NoteSubject } from '../../../shared/commands/prep'
  import NoteEditor from './NoteEditor.svelte'

  let { subject, text, about }: { subject: NoteSubject; text: string; about: string } = $props()

  const key = $derived(JSON.stringify([subject, about]))
</script>

{#key key}<NoteEditor {subject} readOnly={{ text, label: `About ${about}` }} />{/key}
