import * as z from 'zod'

const createTextSchema = (description) => z.string().describe(description)
const countsSchema = z.record(z.string(), z.number()).describe('Counts by name, such as Backlashes')

const rollSchema = z.strictObject({
  label: createTextSchema('What the roll was for'),
  by: createTextSchema('Whose dice').nullable(),
  count: z.number(),
  sides: z.number(),
  faces: z.array(z.number()).describe('Empty if only the total was typed'),
  total: z.number(),
  typed: z.boolean().describe('Real dice, and not the app’s'),
  target: z.number().describe('Null where this edition may not read it').nullable(),
  working: createTextSchema('The target’s parts').nullable(),
  result: z.string().nullable(),
  margin: z.string().nullable(),
})

const entrySchema = z.strictObject({
  id: z.string(),
  at: createTextSchema('ISO 8601'),
  encounter: z.string().nullable(),
  round: z.number().describe('0 before the first round'),
  kind: z.string(),
  kindLabel: z.string(),
  open: z.boolean().describe('Whether players can read it'),
  who: createTextSchema('Whoever acts').nullable(),
  text: z.string(),
  rolls: z.array(rollSchema),
  facts: z.array(z.strictObject({ label: z.string(), value: z.string() })),
  changes: z.array(z.string()),
  tallies: countsSchema,
})

const recapSchema = z.strictObject({
  outcome: z.string(),
  rounds: z.number(),
  people: z.array(
    z.strictObject({ name: z.string(), dealt: z.number(), taken: z.number(), tallies: countsSchema }),
  ),
  rulings: z.array(z.string()),
  health: z.strictObject({
    moments: z.array(z.string()),
    lines: z.array(
      z.strictObject({
        name: z.string(),
        shares: z.array(z.number().nullable()).describe('Of full health, at each moment'),
      }),
    ),
  }),
})

/** The published schema of the JSON log export, from which docs/log.schema.json is generated. */
export const logSchema = z.strictObject({
  schema: z.literal('backlash-log'),
  version: z.literal(1),
  campaign: z.string(),
  game: z.string(),
  edition: z.enum(['players', 'gm']),
  chapters: z.array(
    z.strictObject({
      name: z.string(),
      startedAt: createTextSchema('ISO 8601').nullable(),
      recap: recapSchema.nullable(),
      entries: z.array(entrySchema),
    }),
  ),
})
