import type { RuleTopic } from '../../model/game-definition'
import { createRuleBuilders } from '../../model/rule-reference'
import type { Rulings } from './rulings'

const {
  game: createGameRule,
  reading: createInterpretation,
  house: createHouseRule,
} = createRuleBuilders<Rulings>()

export const ruleReference: RuleTopic[] = [
  {
    title: 'Characters',
    rules: [
      createGameRule('The attributes are Strength, Health, Deftness, Speed, Wit, Will and Psi.'),
      createGameRule('An attribute of 3 is average. The known psychics have Psi 4 to 6.'),
      createHouseRule('Generated characters follow no creation rules of the game.'),
      createHouseRule('Points that you award are counted on the sheet. What they buy is your call.'),
      createGameRule(
        'The talents are Athletic, Charismatic, Combative, Communicative, Esthetic, Mechanical, Natural and Scientific.',
      ),
      createGameRule('Each psi power draws on one talent. A psychic need not know that she is one.'),
      createGameRule(
        'A skill stops at mastery, which is 20. What it has beyond that is control, written in brackets: 20 [16].',
      ),
      createInterpretation('20 [16] is a score of 36, and either form may be typed.'),
      createInterpretation(
        'Each attribute has an effect die. The last die listed serves every higher attribute.',
        'effectDice',
      ),
    ],
  },
  {
    title: 'Wounds',
    rules: [
      createGameRule('A serious wound is twice the light-wound threshold, and a major wound three times it.'),
      createHouseRule(
        'You type the threshold, and any damage that no attack deals. Each band begins at its threshold.',
      ),
    ],
  },
  {
    title: 'Skill rolls',
    rules: [
      createGameRule('A d20 at or under the chance succeeds. A 1 is a critical, and a 20 a fumble.'),
      createInterpretation(
        'A critical and a fumble hold whatever the chance. The chance is the score, up to 20, with your modifier; it never passes 20.',
      ),
      createGameRule('Control cancels penalties, such as for bad light or the wrong tools.'),
      createInterpretation(
        'Control cancels penalties point for point, and is whole again for the next roll.',
      ),
      createGameRule(
        'A success’s effect number is the chance less the roll. 7–9 is a good band, and 10+ the best short of a critical.',
      ),
      createHouseRule('The bands are named marginal (0–3), fair (4–6), good (7–9) and excellent (10+).'),
      createGameRule('After a success, the roller may throw in control to raise the effect number.'),
      createInterpretation(
        'Only what penalties left can be thrown in. It never saves a failure or makes a critical.',
        'control',
      ),
      createGameRule('An effect die gains 1 for each full 4 points of control.'),
      createInterpretation('The effect die’s bonus stands however the control was spent.'),
      createGameRule(
        'A psychic may add a passive psi roll, against current Psi + the talent of a power that bears on the task.',
      ),
      createInterpretation(
        'A passive psi roll follows a successful skill roll, adds its own effect number, and burns nothing.',
      ),
    ],
  },
  {
    title: 'Contests, tasks and attribute checks',
    rules: [
      createGameRule('A contest compares effect numbers.'),
      createHouseRule(
        'A critical beats any other success, and any success beats a failure. A tie, or two failures, has no winner.',
      ),
      createGameRule('A task takes a roll for each period of work.'),
      createHouseRule('Each success adds its effect die, until the total that you set is reached.'),
      createGameRule('Two skills used together are averaged.'),
      createHouseRule(
        'The full scores are averaged, rounding up. The first skill’s attribute gives the effect die.',
      ),
      createInterpretation(
        'An attribute check is a d20 at or under the attribute times a multiple: 5 is easy, and 1 is hard.',
      ),
      createHouseRule(
        'An attribute check can answer a contest. Its effect number is its chance less the roll.',
      ),
      createHouseRule(
        'In a group check, whoever lacks the skill makes a check of its attribute × 2, unless you pick another multiple.',
      ),
    ],
  },
  {
    title: 'Attacks',
    rules: [
      createHouseRule(
        'A weapon has a skill and damage: a number or dice, with or without the skill’s effect die.',
      ),
      createHouseRule(
        'An attack is a roll of that skill at a target, with your modifier for range and cover.',
      ),
      createHouseRule(
        'The target may contest it with a skill or an attribute check. The attacker must then win to hit.',
      ),
      createHouseRule('A hit deals the damage less the target’s armour, down to 0.'),
      createHouseRule('Control and passive psi work as on any skill roll.'),
    ],
  },
  {
    title: 'Using psi',
    rules: [
      createGameRule(
        'To focus, roll d20 at or under Psi + the power’s talent. A simple use needs no more. A failure may be tried again in a minute.',
      ),
      createGameRule(
        'Anything more takes a second d20: level 1 at or under Psi × 5, level 2 at Psi × 3, and level 3 at Psi.',
      ),
      createInterpretation(
        'In psi rolls, attribute checks and after-effects, a 1 or a 20 is only a number: the psi rules never mention naturals. Or, as in Afterhack’s core, a 1 is the best result, and a 20 the worst, which no burn mends.',
        'naturals',
      ),
      createHouseRule('Conditions change skill rolls and attribute checks, but not psi rolls.'),
      createHouseRule(
        'A condition’s damage is dealt at the end of each of its bearer’s turns, skipped ones too.',
      ),
      createGameRule(
        'Having seen the die, a psychic may burn Psi. Each burn takes her current Psi off the roll, and then lowers Psi by 1.',
      ),
      createInterpretation('The target stays as it was when she rolled. Later rolls use the lower Psi.'),
      createInterpretation(
        'No power works at Psi 0. A roll that was burned down to 0 still counts, but no level roll can follow it.',
      ),
      createHouseRule('Psi comes back when you let her rest.'),
    ],
  },
  {
    title: 'After-effects',
    rules: [
      createGameRule(
        'When the adrenalin wears off, a psychic makes a Health check for each point burned, adding the points burned to every die.',
      ),
      createInterpretation(
        'You say when the adrenalin wears off. The count is every burn since her last checks, and resting does not clear it. Or each use of a power adds only its own burns to its own dice.',
        'afterEffects',
      ),
      createGameRule(
        'At or under Health, she is unaffected. Over Health × 3, fatigued and dazed. Over Health × 5, exhausted and stunned.',
      ),
      createHouseRule('The worst die decides. Between Health and Health × 3 she is only strained.'),
      createHouseRule(
        'The two conditions are labels, with any modifier that you set. They last until you end them.',
        'dazed',
        'stunned',
      ),
    ],
  },
  {
    title: 'Turn order',
    rules: [
      createGameRule('Speed governs turn order.'),
      createHouseRule(
        'The highest goes first, and ties go to whoever joined first. A scene may also run without turns.',
        'turnOrder',
      ),
    ],
  },
]
