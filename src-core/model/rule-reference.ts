import type { RuleSource, RuleTopic } from './game-definition'

type RuleBuilder<Rulings> = (
  text: string,
  ...rulings: (keyof Rulings & string)[]
) => RuleTopic['rules'][number]

/** Creates one builder for each rule source, for writing a game's reference with its table rulings. */
export function createRuleBuilders<Rulings>(): Record<RuleSource, RuleBuilder<Rulings>> {
  const createRuleBuilder =
    (source: RuleSource): RuleBuilder<Rulings> =>
    (text, ...rulings) => ({ source, text, rulings })
  return {
    game: createRuleBuilder('game'),
    reading: createRuleBuilder('reading'),
    house: createRuleBuilder('house'),
  }
}
