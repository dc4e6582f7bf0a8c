import type { Character } from '@core/model/character'
import { sendCommand } from '../../stores/commands.svelte'

/** Sends the `sheet` fields unvalidated. The main process rejects an invalid field by name. */
export const editSheet = <Sheet>(
  { id }: Character<Sheet>,
  sheet: { [Key in keyof Sheet]?: unknown },
): ReturnType<typeof sendCommand> => sendCommand('character.edit', { characterId: id, sheet })

/** Lists "No skill", the distinct `skills`, and `selectedSkill` even if it has been removed. */
export const listSkillOptions = (skills: readonly string[], selectedSkill: string): [string, string][] =>
  [...new Set(['', ...skills, selectedSkill])].map((name) => [name, name || 'No skill'])
