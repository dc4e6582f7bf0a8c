import { createKitPriceList, type KitData } from '@core/games/esper/player-kit/kit-data'
import { getIdeaEffectId, type Idea, indexIdeas } from '@core/games/esper/player-kit/proposal'
import { createEmptyBuild, type PriceList } from '@core/games/esper/price-book/builds'
import type { AttackBuild } from '@core/games/esper/sheet'
import type { Id } from '@core/model/character'
import { normalizeForSearch } from '@core/util/text'

type KitTab = 'sheet' | 'builder' | 'prices' | 'send'

export interface AttackDraft {
  build: AttackBuild
  isIncluded: boolean
}

interface IdeaDraft {
  idea: Idea
  isIncluded: boolean
}

/** All that the player has typed. It is kept in `localStorage`. */
interface Drafts {
  tab: KitTab
  attacks: AttackDraft[]
  attackIndex: number
  ideas: IdeaDraft[]
  /** The contents of the new effect form. `editedId` is the effect id of the idea that it replaces. */
  ideaForm: { idea: Idea; editedId: Id | null }
  trial: { pool: number | null; stat: number | null; armour: number | null }
}

const createIdeaForm = (): Drafts['ideaForm'] => ({
  idea: { name: '', description: '', kind: 'benefit', size: 'small' },
  editedId: null,
})

function loadDrafts(storageKey: string): Drafts {
  const emptyDrafts: Drafts = {
    tab: 'sheet',
    attacks: [{ build: createEmptyBuild(), isIncluded: true }],
    attackIndex: 0,
    ideas: [],
    ideaForm: createIdeaForm(),
    trial: { pool: null, stat: 10, armour: 0 },
  }
  try {
    return { ...emptyDrafts, ...JSON.parse(localStorage.getItem(storageKey) ?? '{}') }
  } catch {
    return emptyDrafts
  }
}

const isEmptyBuild = (build: AttackBuild): boolean =>
  JSON.stringify(build) === JSON.stringify(createEmptyBuild())

export class KitState {
  readonly approvedPrices: PriceList
  readonly #storageKey: string
  drafts: Drafts
  /** False if the browser denies access to `localStorage`. */
  canPersist = $state(true)
  /** The ideas that the kit's price list lacks. A kit that is exported after the ruling has the others. */
  readonly openIdeas: IdeaDraft[]
  /** The approved prices, and `openIdeas` at the sizes that the player guessed. */
  readonly prices: PriceList

  constructor(readonly data: KitData) {
    this.approvedPrices = createKitPriceList(data)
    // Keyed by character, so that the drafts carry over to a newer kit.
    this.#storageKey = `backlash-kit-1/${data.characterId}`
    this.drafts = $state(loadDrafts(this.#storageKey))
    this.openIdeas = $derived(
      this.drafts.ideas.filter(({ idea }) => !this.approvedPrices.effects[this.getIdeaId(idea)]),
    )
    this.prices = $derived({
      effects: {
        ...indexIdeas(
          data.characterId,
          this.drafts.ideas.map(({ idea }) => idea),
        ),
        ...this.approvedPrices.effects,
      },
      rulings: data.rulings,
    })
  }

  saveDrafts(): void {
    const json = JSON.stringify(this.drafts)
    try {
      localStorage.setItem(this.#storageKey, json)
    } catch {
      this.canPersist = false
    }
  }

  /** Adopts the drafts that another browser tab has saved, which this one would otherwise overwrite. */
  reloadDrafts(): void {
    this.drafts = loadDrafts(this.#storageKey)
  }

  showTab(tab: KitTab): void {
    this.drafts.tab = tab
  }

  getIdeaId(idea: Idea): Id {
    return getIdeaEffectId(this.data.characterId, idea)
  }

  /** A blank or repeated name is numbered, because the GM's review matches attacks by name. */
  getAttackName(draft: AttackDraft): string {
    const { attacks } = this.drafts
    const name = draft.build.name.trim()
    const firstMatch = attacks.find(
      ({ build }) => normalizeForSearch(build.name) === normalizeForSearch(name),
    )
    return name && firstMatch === draft
      ? name
      : `${name.slice(0, 190) || 'Attack'} ${attacks.indexOf(draft) + 1}`
  }

  /** The attacks that the player has begun. */
  listEditedAttacks(): AttackDraft[] {
    return this.drafts.attacks.filter(({ build }) => !isEmptyBuild(build))
  }

  /** Adds and selects a draft of `build`. It replaces any draft that is still empty. */
  addAttack(build = createEmptyBuild()): void {
    this.drafts.attacks = [...this.listEditedAttacks(), { build: structuredClone(build), isIncluded: true }]
    this.drafts.attackIndex = this.drafts.attacks.length - 1
  }

  deleteAttack(draft: AttackDraft): void {
    this.drafts.attacks = this.drafts.attacks.filter((candidate) => candidate !== draft)
    this.drafts.attackIndex = Math.max(0, this.drafts.attackIndex - 1)
    if (this.drafts.attacks.length === 0) this.addAttack()
  }

  /** Removes the idea `effectId`. Attacks that buy it get `replacementIds` instead. */
  deleteIdea(effectId: Id, replacementIds: Id[] = []): void {
    this.drafts.ideas = this.drafts.ideas.filter(({ idea }) => this.getIdeaId(idea) !== effectId)
    for (const { build } of this.drafts.attacks)
      build.effectIds = build.effectIds
        .flatMap((id) => (id === effectId ? replacementIds : id))
        .filter((id, index, ids) => ids.indexOf(id) === index)
  }

  editIdea(idea: Idea): void {
    this.drafts.ideaForm = { idea: { ...idea }, editedId: this.getIdeaId(idea) }
  }

  /** Stores the idea in the new effect form, empties the form, and returns the idea's effect id. */
  submitIdeaForm(): Id {
    const { idea: fields, editedId } = this.drafts.ideaForm
    const idea = { ...fields, name: fields.name.trim(), description: fields.description.trim() }
    const effectId = this.getIdeaId(idea)
    for (const replacedId of [editedId ?? effectId, effectId]) this.deleteIdea(replacedId, [effectId])
    this.drafts.ideas.push({ idea, isIncluded: true })
    this.drafts.ideaForm = createIdeaForm()
    return effectId
  }
}
