import * as z from 'zod'
import { clockChangeSchema } from '../model/clock'
import { characterRefSchema, healthSnapshotSchema } from '../model/event'
import { handoutBlockSchema } from '../model/handout'
import { breakdownSchema, formulaRollSchema, idSchema, rollSchema } from '../util/field-schemas'

const textDataSchema = z.object({ text: z.string() })

/** `revisionId` is the key of the event in the clock's history. */
const clockDataSchema = clockChangeSchema.extend({ clockId: idSchema, revisionId: idSchema })

/** The data of each event kind that both games share, keyed by kind. */
export const sharedEventSchemas = {
  start: z.object({}),
  /** `lostResources` names what the party loses at the end, such as `stored points`. */
  end: z.object({
    roundCount: z.number(),
    healthSnapshot: healthSnapshotSchema,
    lostResources: z.array(z.string()).optional(),
  }),
  nightStart: z.object({ nightId: idSchema }),
  nightEnd: z.object({ nightId: idSchema }),
  award: z.object({ characters: z.array(characterRefSchema), points: z.number() }),
  /** `storyDate` is the date after `dayCount` days. */
  storyTime: z.object({ dayCount: z.number(), storyDate: z.string().optional() }),
  round: z.object({ round: z.number(), healthSnapshot: healthSnapshotSchema }),
  move: z.object({
    character: characterRefSchema,
    status: z.enum(['joins', 'leaves', 'waits', 'arrives', 'hides', 'appears', 'delays', 'skips']),
  }),
  initiative: z.object({
    character: characterRefSchema,
    roll: rollSchema.nullable(),
    breakdown: breakdownSchema,
  }),
  /** `conditionName` is the condition that deals the damage, and `source` the character who applied it. */
  harm: z.object({
    character: characterRefSchema,
    amount: z.number(),
    conditionName: z.string().optional(),
    source: characterRefSchema.optional(),
  }),
  adjustment: z.object({ character: characterRefSchema }),
  condition: z.object({ character: characterRefSchema, name: z.string(), gained: z.boolean() }),
  sheet: z.object({
    character: characterRefSchema,
    edits: z.array(
      z.object({ field: z.string(), previous: z.unknown().optional(), current: z.unknown().optional() }),
    ),
  }),
  ruling: z.object({ label: z.string(), previous: z.string(), current: z.string() }),
  clock: clockDataSchema,
  task: clockDataSchema,
  reminder: textDataSchema,
  groupCheck: z.object({
    name: z.string(),
    attempts: z.array(
      z.object({
        character: characterRefSchema,
        roll: rollSchema,
        targetNumber: breakdownSchema,
        naturalsRule: z.string().optional(),
        /** True if the GM has inverted the result of the roll. */
        isOverruled: z.literal(true).optional(),
      }),
    ),
  }),
  /** `publicName` is the one that `character` had until this event. */
  reveal: z.object({ character: characterRefSchema, publicName: z.string() }),
  /** Players read `title`, and only the GM `sourceName`. A portrait has `character` in place of both. */
  handout: z.object({
    title: z.string(),
    sourceName: z.string(),
    /** True if the handout is a night's recap, which the next recap omits. */
    isRecap: z.boolean().optional(),
    character: characterRefSchema.optional(),
    blocks: z.array(handoutBlockSchema),
  }),
  note: textDataSchema,
  narration: textDataSchema,
  roll: z.object({
    formula: z.string(),
    /** What the roll is for. Only the GM reads it. */
    label: z.string().optional(),
    result: formulaRollSchema,
  }),
  /** A roll on a note's table, followed by the rolls on the tables that it led to. */
  table: z.object({
    rolls: z.array(
      z.object({
        title: z.string(),
        formula: z.string(),
        roll: formulaRollSchema,
        text: z.string(),
        path: z.string(),
        line: z.number(),
      }),
    ),
  }),
  correction: z.object({
    eventId: idSchema,
    /** The log section of `eventId`. Set if its changes were corrected by an event override. */
    encounterId: idSchema.nullable().optional(),
    round: z.number(),
    /** The corrected entry's actor and kind label. Only the GM reads it. */
    subject: z.object({ character: characterRefSchema, kind: z.string() }).optional(),
    /** The change to wounds that players saw dealt. */
    wounds: z.array(z.object({ character: characterRefSchema, delta: z.number() })).optional(),
  }),
}

export type SharedEventData = {
  [Kind in keyof typeof sharedEventSchemas]: z.infer<(typeof sharedEventSchemas)[Kind]>
}
