import type * as z from 'zod'
import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { GameTypeMap } from '../model/game-definition'
import type { CommandContext } from './command-context'

/** Returns a record's id in the receiving campaign. The record is imported too, unless `isOptional`. */
export type ReferenceMapper = (sectionId: string, id: Id, options?: { isOptional: boolean }) => Id

export interface ReusableRecord<Value = unknown> {
  id: Id
  name: string
  /** The heading that it is listed under. */
  group: string
  /** Records with different ids and the same `matchKey` are versions of one record. */
  matchKey: string
  value: Value
}

/** One kind of record that can be taken from one campaign into another. */
export interface ReuseSection<T extends GameTypeMap = GameTypeMap, Value = unknown> {
  id: string
  valueSchema: z.ZodType<Value>
  /** Lists the records without anything that play has changed. */
  listRecords(campaign: Campaign<T>): ReusableRecord<Value>[]
  /** Replaces each id that `value` refers to. The calls to `mapReference` also list the record's dependencies. */
  mapReferences?(value: Value, mapReference: ReferenceMapper): Value
  /** True if no two records of a campaign may share a `matchKey`. It then takes precedence over the id in a match. */
  hasUniqueMatchKeys?: boolean
  /** Fields that do not make two versions differ. */
  ignoredFields?: string[]
  /** Removes a default record from a new campaign that starts from one without it. */
  deleteRecord?(context: CommandContext<T>, id: Id): void
  /** Stores the record, replacing any under `id`. */
  writeRecord(context: CommandContext<T>, id: Id, value: Value): void
  /** Throws a `UserError` if the record conflicts with another. It runs after every record is written. */
  validateRecord?(context: CommandContext<T>, id: Id): void
}
