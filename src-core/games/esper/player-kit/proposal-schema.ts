import * as z from 'zod'
import { decodeProposalCode, listProposalCodes } from '../../../export/proposal-code'
import { catchUserError, type Result, throwUserError } from '../../../util/errors'
import { createNameSchema, createStringSchema, idSchema } from '../../../util/field-schemas'
import { effectSchema } from '../price-book/schema'
import { savedAttackSchema } from '../sheet'
import { type Proposal, PROPOSAL_LIMITS } from './proposal'

export const ideaSchema = effectSchema
  .pick({ name: true, kind: true, size: true })
  .extend({ description: createStringSchema('An idea’s description', PROPOSAL_LIMITS.descriptionLength) })

const ideaFields = ideaSchema.shape
const ideaTupleSchema = z
  .tuple([ideaFields.name, ideaFields.description, ideaFields.kind, ideaFields.size])
  .transform(([name, description, kind, size]) => ({ name, description, kind, size }))

const attackFields = savedAttackSchema.shape
const attackTupleSchema = z
  .tuple([
    attackFields.name,
    attackFields.range,
    attackFields.area,
    attackFields.isMental,
    attackFields.mode,
    attackFields.damage,
    z.array(z.union([idSchema, z.number().int().nonnegative()])).max(30, 'An attack has 30 effects at most.'),
    z.number(),
  ])
  .transform(([name, range, area, isMental, mode, damage, effectRefs, quotedCost]) => ({
    name,
    range,
    area,
    isMental,
    mode,
    damage,
    effectRefs,
    quotedCost,
  }))

const { ideaCount, attackCount } = PROPOSAL_LIMITS
const proposalSchema: z.ZodType<Proposal> = z
  .tuple([
    idSchema,
    createNameSchema('A name'),
    z.array(ideaTupleSchema).max(ideaCount, `A proposal has ${ideaCount} ideas at most.`),
    z.array(attackTupleSchema).max(attackCount, `A proposal has ${attackCount} attacks at most.`),
  ])
  .transform(([characterId, characterName, ideas, attacks]) => ({
    characterId,
    characterName,
    ideas,
    attacks,
  }))
  .refine(
    ({ ideas, attacks }) =>
      attacks.every(({ effectRefs }) =>
        effectRefs.every((ref) => typeof ref === 'string' || ref < ideas.length),
      ),
    'An attack refers to an idea that the proposal does not contain.',
  )

function parseProposalCode(code: string): Proposal {
  const result = proposalSchema.safeParse(decodeProposalCode(code))
  return result.success
    ? result.data
    : throwUserError(`This proposal is not valid. ${result.error.issues[0]?.message}`)
}

/** Parses each proposal in `text` separately, so that a damaged one does not hide the others. */
export function parseProposals(text: string): Result<Proposal>[] {
  const codes = listProposalCodes(text)
  if (codes.length === 0) throwUserError('This text has no proposal. A proposal’s code starts with BKLP.')
  return codes.map((code) => catchUserError(() => parseProposalCode(code)))
}
