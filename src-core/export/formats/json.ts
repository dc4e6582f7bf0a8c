// Version 1 of the published schema, docs/log.schema.json. Its keys must not follow renames in the code.
import type { EntryRoll, LogEntry } from '../../log/projection'
import type { Recap } from '../../log/recap'
import { iterateEntryBatches, type ReportSerializer } from '../report'

const serializeRoll = (roll: EntryRoll): object => ({
  label: roll.label,
  by: roll.rollerName,
  count: roll.count,
  sides: roll.sides,
  faces: roll.faces,
  total: roll.total,
  typed: roll.isManual,
  target: roll.target,
  working: roll.breakdown,
  result: roll.result,
  margin: roll.margin,
})

const serializeEntry = (entry: LogEntry): object => ({
  id: entry.id,
  at: entry.timestamp,
  encounter: entry.encounterId,
  round: entry.round,
  kind: entry.kind,
  kindLabel: entry.kindLabel,
  open: entry.isPublic,
  who: entry.actorName,
  text: entry.text,
  rolls: entry.rolls.map(serializeRoll),
  facts: entry.details.map(({ label, value }) => ({ label, value })),
  changes: entry.changes,
  tallies: entry.recapCounts,
})

const serializeRecap = ({ outcome, roundCount, combatants, rulings, health }: Recap): object => ({
  outcome,
  rounds: roundCount,
  people: combatants.map(({ name, damageDealt, damageTaken, recapCounts }) => ({
    name,
    dealt: damageDealt,
    taken: damageTaken,
    tallies: recapCounts,
  })),
  rulings,
  health: {
    moments: health.timeLabels,
    lines: health.lines.map(({ name, fractions }) => ({ name, shares: fractions })),
  },
})

const ENTRIES_KEY = '"entries": ['

/** Serializes the elements of an `entries` array, without its brackets. Three outer arrays give them their indentation. */
const serializeElements = (entries: readonly LogEntry[]): string =>
  JSON.stringify([[[entries.map(serializeEntry)]]], null, 1).slice(
    '[\n [\n  [\n   ['.length,
    -'\n   ]\n  ]\n ]\n]'.length,
  )

export const serializeReportJson: ReportSerializer = function* (report, onEntriesFormatted) {
  const { campaign, game, audience, sections } = report
  const chapters = sections.map(({ name, startedAt, recap }) => ({
    name,
    startedAt,
    recap: recap && serializeRecap(recap),
    entries: [],
  }))
  const document = { schema: 'backlash-log', version: 1, campaign, game, edition: audience, chapters }
  // No string contains `ENTRIES_KEY`, because its quotation marks would be escaped.
  const outlineParts = JSON.stringify(document, null, 1).split(ENTRIES_KEY)
  for (const [index, { entries }] of sections.entries()) {
    yield outlineParts[index] + ENTRIES_KEY
    let separator = ''
    for (const batch of iterateEntryBatches(entries, onEntriesFormatted)) {
      yield separator + serializeElements(batch)
      separator = ','
    }
    if (entries.length > 0) yield '\n   '
  }
  yield `${outlineParts.at(-1)}\n`
}
