<script lang="ts">
  import type { BackupCard } from '../../../shared/requests/campaigns'
  import { clockText } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { toast } from '../kit'
  import { backUp, dateText, job, watchStore, work } from './jobs.svelte'

  let { campaign }: { campaign: string } = $props()

  const REASONS: Record<BackupCard['reason'], string> = {
    play: 'In play',
    session: 'At the session’s end',
    asked: 'By you',
    restore: 'Before a restore',
  }

  const backups = watchStore('backups.list', () => ({ campaign }))

  async function restore({ id, at }: BackupCard) {
    const input = { campaign, backup: id }
    const reply = await job('Restoring…', 'backups.restore', input)
    if (!reply) return
    const { undo } = reply
    const back = (backup: string) => job('Restoring…', 'backups.restore', { campaign, backup })
    toast(`Restored the backup of ${dateText(at)}.`, {
      action: undo ? { label: 'Undo', run: () => back(undo) } : undefined,
    })
  }
</script>

<section class="stack" aria-labelledby="backups">
  <div class="row">
    <h3 id="backups" class="grow">Backups</h3>
    <button class="small" disabled={!!work.doing} onclick={() => backUp(campaign)}>
      <Icon name="copy" />Back up now
    </button>
  </div>
  <p class="muted small">
    One is made every quarter of an hour in play, and when a session ends. A restore first backs up what it replaces.
    They share this disk, so export now and then to keep a copy elsewhere.
  </p>
  {#if backups.value?.length}
    <table>
      <thead>
        <tr>
          <th>Date</th><th>Session</th><th>Game clock</th><th>Made</th><th><span class="sr-only">Restore</span></th>
        </tr>
      </thead>
      <tbody>
        {#each backups.value as backup (backup.id)}
          <tr>
            <td>{dateText(backup.at)}</td>
            <td>{backup.session ?? '—'}</td>
            <td>{backup.clock === undefined ? '—' : clockText(backup.clock)}</td>
            <td>{REASONS[backup.reason]}</td>
            <td class="number">
              <button class="small" data-once disabled={!!work.doing} onclick={() => restore(backup)}>Restore</button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if backups.value}
    <p class="muted">None yet.</p>
  {/if}
</section>

<style>
  section {
    margin-top: 14px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
  table {
    width: 100%;
  }
</style>
