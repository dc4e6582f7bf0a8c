import { invokeMain } from '../../lib/ipc-client'
import type { UiAction } from '../../stores/actions'
import { sendCommandOrToast, showSavedPath } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { getGameView } from '../../stores/game-view'
import { showCharacter } from '../../stores/roster-selection.svelte'
import GenerateDialog from './GenerateDialog.svelte'
import { importChosenFile } from './import'

async function createCharacter(role: 'pc' | 'npc', name: string): Promise<void> {
  const [characterId] =
    (await sendCommandOrToast('character.create', { profile: { name, role } }))?.createdIds ?? []
  if (characterId) showCharacter(characterId, true)
}

const EXPORT_FORMATS = [
  ['csv', 'Export the roster as CSV'],
  ['json', 'Export the roster as JSON'],
  ['template', 'Save a blank spreadsheet'],
] as const

export const listExportActions = (): UiAction[] =>
  EXPORT_FORMATS.map(([format, name]) => ({
    id: `roster.${format}`,
    name,
    run: () => showSavedPath(invokeMain('roster.export', { format, characterIds: null })),
  }))

function listGuidedCreationActions(): UiAction[] {
  const { CreationDialog } = getGameView()
  return CreationDialog
    ? [
        {
          id: 'roster.guidedCreation',
          name: 'Roll a player character',
          run: () => dialogs.open(CreationDialog, {}),
        },
      ]
    : []
}

export const listRosterActions = (): UiAction[] => [
  {
    id: 'roster.newPlayerCharacter',
    name: 'New player character',
    run: () => createCharacter('pc', 'New player character'),
  },
  ...listGuidedCreationActions(),
  { id: 'roster.npc', name: 'New NPC', run: () => createCharacter('npc', 'New NPC') },
  { id: 'roster.generate', name: 'Generate NPCs', run: () => dialogs.open(GenerateDialog, {}) },
  { id: 'roster.import', name: 'Import characters', run: importChosenFile },
  ...listExportActions(),
]
