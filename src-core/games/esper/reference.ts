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
      createGameRule(
        'A character has Physical, Mental, Social and Coordination, and an esper level from 0 to 5.',
      ),
      createGameRule('A skill is any name with a bonus, added to whichever stat fits.'),
      createGameRule('Hit points are five times Physical.'),
      createGameRule(
        'To roll a character, keep the best four of five 1d10+5. Then spend 30 points: 5 buy a level, 1 a point of skill.',
      ),
      createGameRule('A power is Elemental, Forces, Mental, Biological or Anomaly, by 1d5.'),
      createHouseRule(
        'You may set another maximum HP. The 30 points are advice. The power tables are yours to edit.',
      ),
      createHouseRule('Points that you award add to the 30, at the same prices.'),
    ],
  },
  {
    title: 'Checks',
    rules: [
      createGameRule(
        'Roll 2d10 at or under stat + skill. A 2 or 3 is a spectacular success; a 19 or 20 is a critical failure.',
      ),
      createInterpretation(
        'Those four totals hold whatever the target. A success’s margin is the target less the total, at least 0.',
      ),
      createGameRule('You may add a modifier for difficulty.'),
      createHouseRule('An opposed check compares margins as an attack does.'),
    ],
  },
  {
    title: 'A turn',
    rules: [
      createHouseRule(
        'Highest initiative goes first. Ties go to Coordination, then to player characters, then to who joined first.',
        'turnOrder',
      ),
      createInterpretation('A turn runs: collapse check, power dice, action, charging.'),
      createInterpretation('A turn has one attack or other action.'),
      createHouseRule(
        'You may allow more actions, or skip the power dice, which makes the stored points the pool.',
      ),
      createGameRule('Charging stores up to half of the points left. The rest are lost.'),
      createInterpretation(
        'The half is rounded down. Stored points join the next pool, so what is left of them is halved again.',
      ),
      createHouseRule('Whoever falls during its own turn takes no further action in it.'),
      createHouseRule('Stored points vanish harmlessly when their esper falls, and when the encounter ends.'),
    ],
  },
  {
    title: 'Collapse and death',
    rules: [
      createGameRule(
        'At 0 HP or less, check Physical each turn. Failing means unconsciousness, or death at minus maximum HP or less.',
      ),
      createInterpretation(
        'The unconscious take no turns, and check only at minus maximum HP or less. Only healing above 0 wakes them.',
      ),
      createInterpretation('A combatant who loses its turn to a condition still makes the check.'),
      createHouseRule(
        'A player character dies only when you confirm it. A minion drops at 0 HP with no check.',
      ),
    ],
  },
  {
    title: 'Power dice, backlash and overflow',
    rules: [
      createGameRule('Roll a die for each level, once a round. The pool holds 10 points a level.'),
      createGameRule(
        'Backlash: at levels 2 and 3, two dice of 2 or less; at levels 4 and 5, three dice of 3 or less. Level 1 is safe.',
      ),
      createGameRule(
        'Backlash deals the dice plus the stored points to the esper, and empties both pool and store.',
      ),
      createGameRule('Overflow: points past the cap are lost, and the esper takes as much damage.'),
      createInterpretation(
        'The dice are d10s. Backlash is tested first, and overflow before any spending; they never come together.',
      ),
      createInterpretation(
        'After a backlash, actions that cost nothing remain. A 19 or 20 to hit is a miss, not a backlash.',
      ),
    ],
  },
  {
    title: 'Pricing an attack',
    rules: [
      createGameRule('Commit some of the pool. Whatever range, area and effects leave of it is damage.'),
      createInterpretation(
        'Points are spent, hit or miss. An attack may deal 0 damage, but cannot cost more than is committed.',
      ),
      createGameRule('One target at short range is free.'),
      createHouseRule('Short range is a set number of yards.', 'shortRange'),
      createGameRule(
        'A point buys 10 yards of range, up to 100, or 10 square yards of area. The game calls these figures preliminary.',
        'yardsPerPoint',
        'maxRangePoints',
        'squareYardsPerPoint',
      ),
      createInterpretation('Range points count from the esper, not from the end of short range.'),
      createGameRule(
        'Effects are small, medium or large, and each after the first costs extra. You may override any effect’s price.',
        'small',
        'medium',
        'large',
        'extra',
      ),
      createHouseRule('You may override the price of range and area too.'),
      createGameRule(
        'A benefit does more than damage. A deviation departs from what the power does. They are priced alike.',
      ),
      createGameRule(
        'A harmless power deals damage only with at least one effect, and may need its own range chart.',
      ),
      createHouseRule('Any power can have a range chart of its own.'),
      createHouseRule(
        'A use of power attacks no one, is priced like an attack, and is rolled only if you ask.',
      ),
      createHouseRule(
        'Off its turn an esper pays from stored points. Outside a fight it rolls as usual, and may carry a charge in.',
      ),
    ],
  },
  {
    title: 'Hitting and defending',
    rules: [
      createGameRule(
        'Accuracy is Coordination + level + area points, less each range point past 3. The defender rolls Coordination.',
        'penaltyFreeRangePoints',
      ),
      createGameRule(
        'Both roll 2d10, and the larger margin wins. A mental attack uses Mental on both sides.',
      ),
      createInterpretation('A failed attack always misses. A successful one always beats a failed dodge.'),
      createHouseRule('Equal margins have a fixed winner.', 'ties'),
      createInterpretation(
        'With a map, a target beyond the range that was bought, or outside the area, is refused unless you override it.',
      ),
      createHouseRule(
        'An area attack is rolled once. Everyone inside, allies too, dodges alone and takes the full damage.',
      ),
      createHouseRule(
        'The unconscious cannot dodge. You may deny any dodge, or give either side a modifier.',
      ),
      createHouseRule(
        'A hit leaves each effect’s condition. One whose turn a condition skips rolls no power dice and keeps its stored points, which departs from the game’s roll in every round.',
      ),
      createHouseRule('A condition that prevents dodging leaves a mental defence as it is.'),
      createHouseRule(
        'A condition’s damage is dealt at the end of each of its bearer’s turns, skipped ones too. Nothing stops it.',
      ),
      createGameRule('After a hit, every 4 stored points that the defender spends stop 1 damage.'),
      createInterpretation('Defence takes whole blocks of 4. It stops no effect, backlash or overflow.'),
    ],
  },
  {
    title: 'Mental combat',
    rules: [
      createGameRule(
        'Attack forces one simple action. It is wasteful but hard to resist, and cannot force fine work or an active power.',
      ),
      createGameRule(
        'Suggestion is easy to resist when expected or outrageous, and works best in small steps.',
      ),
      createGameRule('Control is a charm. It builds slowly, and in the end does more than Attack.'),
      createHouseRule(
        'Each mode is a mental attack bought as an effect. It deals no damage unless you add some.',
      ),
      createHouseRule(
        'An NPC’s subtle Suggestion and its attempts at Control are secret until you reveal them.',
      ),
      createHouseRule('Attack needs your word that the order is simple.', 'attackSize', 'attackModifier'),
      createHouseRule(
        'After a failed Suggestion you may mark the target forewarned against that esper.',
        'suggestionSize',
        'subtle',
        'ordinary',
        'outrageous',
        'forewarned',
      ),
      createHouseRule(
        'Control fills a track that outlasts the encounter. Only a win fills it. Once it is full, the target obeys until you end it.',
        'controlSize',
        'controlLength',
        'controlGain',
        'controlLoss',
      ),
    ],
  },
  {
    title: 'Weapons, armour and healing',
    rules: [
      createHouseRule('A mundane attack hits by the same contest, with its skill in place of the level.'),
      createHouseRule(
        'Armour comes off each physical hit after defence, and never off backlash or overflow.',
      ),
      createHouseRule(
        'You heal by hand, or by the day when a night ends: each day of rest heals Physical, or a number that you set. The dead do not heal.',
        'dailyHealing',
      ),
    ],
  },
]
