import type { Duration } from '../../../model/character'
import { type EffectSize, POWER_CATEGORIES, type PowerCategory } from '../constants'
import { createPowerId } from './power-ids'
import type { Effect, PriceBook } from './schema'

export const EMPTY_EFFECT: Omit<Effect, 'id'> = {
  name: '',
  description: '',
  kind: 'benefit',
  size: 'small',
  category: null,
  powerId: null,
  power: null,
  condition: null,
  visibility: 'auto',
  status: 'proposed',
  price: null,
  reason: '',
  ruledAt: null,
}

const NEXT_TURN_DURATION: Duration = { type: 'end', combatantId: null }
const TRIPPED_FIELDS = { condition: { kindId: 'tripped', duration: NEXT_TURN_DURATION } }
const STUNNED_FIELDS = { condition: { kindId: 'stunned', duration: NEXT_TURN_DURATION } }
const HELD_FIELDS: Partial<Effect> = { condition: { kindId: 'held', duration: { type: 'removed' } } }
const createTimedConditionFields = (name: string, rounds: number): Partial<Effect> => ({
  condition: { name, duration: { type: 'rounds', rounds } },
})

type EffectDefinition = [
  name: string,
  size: EffectSize,
  kind: Effect['kind'],
  description: string,
  overrides?: Partial<Effect>,
]

const GENERAL_EFFECTS: EffectDefinition[] = [
  ['Trip', 'small', 'benefit', 'Takes the target’s feet from under it.', TRIPPED_FIELDS],
  ['Stun', 'medium', 'benefit', 'Drops the target for a moment.', STUNNED_FIELDS],
  ['Hold fast', 'large', 'benefit', 'Pins the target until it is freed.', HELD_FIELDS],
  ['Shove', 'small', 'benefit', 'Drives the target back a few steps.'],
  ['Disarm', 'medium', 'benefit', 'Knocks one thing out of the target’s hands.'],
  ['Around the corner', 'medium', 'deviation', 'Reaches a target that the esper can place but not see.'],
]

const EFFECTS_BY_CATEGORY: Record<PowerCategory, EffectDefinition[]> = {
  Elemental: [
    ['Hard edge', 'small', 'deviation', 'Packs the element tightly enough to land like a fist.'],
    [
      'Dazzle',
      'small',
      'benefit',
      'Spray, sparks or grit in the eyes.',
      createTimedConditionFields('Dazzled', 1),
    ],
    [
      'Clinging',
      'medium',
      'benefit',
      'The element stays on the target after the blow.',
      createTimedConditionFields('Coated', 3),
    ],
    ['Shaped tool', 'medium', 'deviation', 'Forms a working key, ramp or mirror.'],
    ['Entomb', 'large', 'benefit', 'Closes a shell over the target.', HELD_FIELDS],
    ['Flight on the wind', 'small', 'deviation', 'Rides a gust for a turn.', { power: 'Air' }],
    ['Flight on a flame', 'large', 'deviation', 'Rides a jet of fire for a turn.', { power: 'Fire' }],
    ['Short circuit', 'small', 'deviation', 'Kills one small device.', { power: 'Electricity' }],
  ],
  Forces: [
    ['Lurch', 'small', 'benefit', 'Tips the target’s sense of down.', TRIPPED_FIELDS],
    ['Soft landing', 'small', 'deviation', 'Takes the sting out of one fall.'],
    ['Hurl', 'medium', 'benefit', 'Throws the target across the room.'],
    ['Ricochet', 'medium', 'deviation', 'Banks the attack off a wall, past cover.'],
    ['Crushing weight', 'large', 'benefit', 'Presses the target to the floor.', HELD_FIELDS],
    ['Dead air', 'large', 'deviation', 'Nothing in the area makes a sound.'],
    ['Stolen second', 'large', 'deviation', 'One object hangs where it is for a round.', { power: 'Time' }],
  ],
  Mental: [
    [
      'Stray thought',
      'small',
      'benefit',
      'Pulls the target’s attention away.',
      createTimedConditionFields('Distracted', 1),
    ],
    ['Borrowed voice', 'small', 'deviation', 'The thought arrives in a voice that the target knows.'],
    ['White noise', 'medium', 'benefit', 'Drowns out every thought for a moment.', STUNNED_FIELDS],
    ['Open line', 'medium', 'deviation', 'Lets allies listen in on the contact.'],
    ['Locked limbs', 'large', 'benefit', 'The target forgets how to move.', HELD_FIELDS],
    ['Missing minute', 'large', 'deviation', 'The target never remembers this turn.'],
  ],
  Biological: [
    ['Cramp', 'small', 'benefit', 'Knots a leg muscle.', TRIPPED_FIELDS],
    ['Long reach', 'small', 'deviation', 'A limb stretches just far enough.'],
    [
      'Venom',
      'medium',
      'benefit',
      'Leaves the target sick and slow.',
      createTimedConditionFields('Poisoned', 3),
    ],
    ['Grafted trait', 'medium', 'deviation', 'Grows gills, claws or night eyes for the scene.'],
    ['Living snare', 'large', 'benefit', 'Sinew or vermin wrap the target.', HELD_FIELDS],
    ['Second body', 'large', 'deviation', 'Splits off a double that lasts a round.'],
  ],
  Anomaly: [
    ['Bad step', 'small', 'benefit', 'The ground is not quite where it was.', TRIPPED_FIELDS],
    ['Echo', 'small', 'deviation', 'Picks up what last happened on this spot.'],
    ['Vertigo', 'medium', 'benefit', 'The target arrives a moment after its stomach.', STUNNED_FIELDS],
    ['Passenger', 'medium', 'deviation', 'Takes one other person along.', { power: 'Teleportation' }],
    [
      'Stuck in the wall',
      'large',
      'benefit',
      'Leaves a sleeve or a boot inside something solid.',
      HELD_FIELDS,
    ],
    ['Traded places', 'large', 'deviation', 'Two people swap where they stand.'],
  ],
}

const DEFAULT_POWER_TABLES: PriceBook['powers'] = {
  Elemental:
    'Air, Fire, Water, Ice, Earth, Metal, Electricity, Synthetic Materials, Magma, Electromagnetic Waves, Wood'.split(
      ', ',
    ),
  Forces: 'Gravity, Friction, Vectors, Light, Telekinesis, Mass, Heat and Cold, Torque, Time, Momentum'.split(
    ', ',
  ),
  Mental: 'Telepathy, Command, Charm, Suggestion'.split(', '),
  Biological:
    'Regeneration, Shape Shifting, Animal Control, Animation, Photoreflexive Memory, Size Shifting'.split(
      ', ',
    ),
  Anomaly: 'Psychometry, Precognition, Teleportation'.split(', '),
}

const createEffectId = (name: string): string => name.toLowerCase().replaceAll(' ', '-')

export const DEFAULT_EFFECT_IDS: ReadonlySet<string> = new Set(
  [GENERAL_EFFECTS, ...Object.values(EFFECTS_BY_CATEGORY)].flat().map(([name]) => createEffectId(name)),
)

export function createPriceBook(timestamp: string): PriceBook {
  const definitionsByCategory = [
    [null, GENERAL_EFFECTS] as const,
    ...POWER_CATEGORIES.map((category) => [category, EFFECTS_BY_CATEGORY[category]] as const),
  ]
  const effects = definitionsByCategory.flatMap(([category, definitions]) =>
    definitions.map(([name, size, kind, description, overrides]): Effect => ({
      ...EMPTY_EFFECT,
      id: createEffectId(name),
      name,
      size,
      kind,
      description,
      category,
      status: 'approved',
      ruledAt: timestamp,
      powerId: overrides?.power ? createPowerId(overrides.power) : null,
      ...overrides,
    })),
  )
  return {
    effects: Object.fromEntries(effects.map((effect) => [effect.id, effect])),
    powers: DEFAULT_POWER_TABLES,
  }
}
