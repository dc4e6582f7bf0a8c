import * as z from 'zod'
import type { Id } from '../../../model/character'
import { throwUserError } from '../../../util/errors'
import { idSchema } from '../../../util/field-schemas'
import type { PsiAction, PsiTurnState } from './schema'

export const actionRefSchema = z.object({ actionId: idSchema })

export const requireAction = (turnState: PsiTurnState, actionId: Id): PsiAction =>
  turnState.actions.find((action) => action.id === actionId) ??
  throwUserError('That roll is no longer in this turn.')

const ACTION_KIND_LABELS = { skill: 'a skill roll', attribute: 'an attribute check', use: 'a psi use' }

export const throwActionKindError = (actual: PsiAction['kind'], expected: PsiAction['kind']): never =>
  throwUserError(`That roll is ${ACTION_KIND_LABELS[actual]}, not ${ACTION_KIND_LABELS[expected]}.`)

export function requireActionOfKind<Kind extends PsiAction['kind']>(
  kind: Kind,
  turnState: PsiTurnState,
  actionId: Id,
): Extract<PsiAction, { kind: Kind }> {
  const action = requireAction(turnState, actionId)
  return action.kind === kind
    ? (action as Extract<PsiAction, { kind: Kind }>)
    : throwActionKindError(action.kind, kind)
}
