import type { Id } from '../model/character'
import type { CommandInput, CommandName } from './engine-registry'

/** Runs a command, and returns the id of the first record that it created. */
export type CommandRunner = <Name extends CommandName>(name: Name, input: CommandInput<Name>) => Id

export type SampleImages = Partial<Record<string, string>>

/** A sample campaign is built by running commands, so it always satisfies the rules and the format. */
export interface SampleCampaign {
  name: string
  /** The faces that the app's rolls return while the sample is built, in order. */
  dice: number[]
  /** The text of each note, by its path under `notes/`. */
  notes?: Record<string, string>
  /** `images` has the asset name of each file in the sample's image directory, by its name without the extension. */
  playScript(runCommand: CommandRunner, images: SampleImages): void
}
