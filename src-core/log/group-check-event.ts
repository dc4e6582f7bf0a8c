import { createOverrideDetail, defineEventKind } from '../model/event-kind'
import { formatList } from '../util/text'
import type { SharedEventData } from './event-schemas'

export type GroupCheckData = SharedEventData['groupCheck']

const formatSuccess = (isSuccess: boolean): string => (isSuccess ? 'success' : 'failure')

export const groupCheckEvent = defineEventKind<GroupCheckData>(
  'groupCheck',
  'Group check',
  ({ name, attempts }, { game }) => {
    const results = attempts.map((attempt) => {
      const outcome = game.checks.resolveRoll(attempt, attempt.roll.total)
      const isSuccess = outcome.isSuccess !== (attempt.isOverruled ?? false)
      return {
        ...attempt,
        outcome,
        isSuccess,
        result: attempt.isOverruled ? formatSuccess(isSuccess) : outcome.result,
      }
    })
    const listNames = (isSuccess: boolean): string[] =>
      results
        .filter((attempt) => attempt.isSuccess === isSuccess)
        .map(
          ({ character, result }) =>
            character.name + (result === formatSuccess(isSuccess) ? '' : ` (${result})`),
        )
    const formatClause = (names: string[], verb: string): string =>
      names.length === 0 ? `nobody ${verb}s` : `${formatList(names)} ${verb}${names.length > 1 ? '' : 's'}`
    const failedNames = listNames(false)
    const clauses = [
      formatClause(listNames(true), 'succeed'),
      ...(failedNames.length > 0 ? [formatClause(failedNames, 'fail')] : []),
    ]
    const [first, second] = results
    return {
      text:
        first && !second
          ? `${first.character.name} checks ${name}: ${first.result}.`
          : `${name} check: ${clauses.join('; ')}.`,
      rolls: results.map(({ character, roll, targetNumber, outcome }) => ({
        label: name,
        roller: character,
        roll,
        target: targetNumber,
        result: outcome.result,
        outcomeId: outcome.outcomeId,
        margin: outcome.margin,
        visibility: 'all',
      })),
      details: results
        .filter(({ isOverruled }) => isOverruled)
        .map(({ character, result }) => createOverrideDetail(`rules ${character.name}’s roll a ${result}`)),
    }
  },
)
