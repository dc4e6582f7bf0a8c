import type * as z from 'zod'
import { awaitedRollCommands } from '../commands/awaited-roll-commands'
import { characterCommands } from '../commands/character-commands'
import { clockCommands } from '../commands/clock-commands'
import { combatantCommands } from '../commands/combatant-commands'
import { correctionCommands } from '../commands/correction-commands'
import { damageCommands } from '../commands/damage-commands'
import { encounterCommands } from '../commands/encounter-commands'
import { eventOverrideCommands } from '../commands/event-override-commands'
import { groupCheckCommands } from '../commands/group-check-commands'
import { linkCommands } from '../commands/link-commands'
import { logCommands } from '../commands/log-commands'
import { mapCommands } from '../commands/map-commands'
import { nightCommands } from '../commands/night-commands'
import { planCommands } from '../commands/plan-commands'
import { planOrderCommands } from '../commands/plan-order-commands'
import { playerViewCommands } from '../commands/player-view-commands'
import { reminderCommands } from '../commands/reminder-commands'
import { reuseCommands } from '../commands/reuse-commands'
import { revealCommands } from '../commands/reveal-commands'
import { rosterCommands } from '../commands/roster-commands'
import { rulingCommands } from '../commands/ruling-commands'
import { tableCommands } from '../commands/table-commands'
import { sharedTurnCommands } from '../commands/turn-commands'
import { waitCommands } from '../commands/wait-commands'
import type { GameEngine } from '../engine/game-engine'
import { type esperCommands, esperEngine } from '../games/esper/engine'
import { type psiCommands, psiEngine } from '../games/psi/engine'
import type { GameId } from '../model/campaign'

export const gameEngines: Record<GameId, GameEngine> = { esper: esperEngine, psi: psiEngine }

export const sharedCommands = {
  ...characterCommands,
  ...rulingCommands,
  ...encounterCommands,
  ...clockCommands,
  ...reminderCommands,
  ...combatantCommands,
  ...sharedTurnCommands,
  ...waitCommands,
  ...awaitedRollCommands,
  ...damageCommands,
  ...groupCheckCommands,
  ...linkCommands,
  ...logCommands,
  ...tableCommands,
  ...correctionCommands,
  ...eventOverrideCommands,
  ...mapCommands,
  ...nightCommands,
  ...playerViewCommands,
  ...planCommands,
  ...planOrderCommands,
  ...revealCommands,
  ...rosterCommands,
  ...reuseCommands,
}

type Commands = typeof sharedCommands & typeof esperCommands & typeof psiCommands
export type CommandName = keyof Commands
export type CommandInput<Name extends CommandName> = z.input<Commands[Name]['input']>
