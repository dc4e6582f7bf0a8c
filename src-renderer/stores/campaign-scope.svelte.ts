import type { OpenCampaignState } from '@core/ipc/campaign'

/** `signal` aborts when the campaign closes. */
type StoreFactory<Store extends object> = (openState: OpenCampaignState, signal: AbortSignal) => Store

/** Owns the stores of a campaign from open to close. */
class CampaignScope {
  #stores = new Map<StoreFactory<object>, object>()
  readonly controller = new AbortController()

  constructor(private readonly openState: OpenCampaignState) {}

  getStore<Store extends object>(createStore: StoreFactory<Store>): Store {
    // A root effect keeps the store's deriveds independent of the component that happens to read them first.
    if (!this.#stores.has(createStore))
      $effect.root(
        () => void this.#stores.set(createStore, createStore(this.openState, this.controller.signal)),
      )
    return this.#stores.get(createStore) as Store
  }
}

class CampaignLifecycle {
  isOpen = $state(false)
  /** After a close, this is the closed campaign's scope, for callbacks that were still pending. It is never reopened. */
  scope: CampaignScope | null = $state.raw(null)

  /** Ends the current scope, and starts a new one unless `openState` is null. */
  switchCampaign(openState: OpenCampaignState | null): void {
    this.scope?.controller.abort()
    this.isOpen = openState !== null
    if (openState) this.scope = new CampaignScope(openState)
  }
}

export const campaignLifecycle = new CampaignLifecycle()

/**
 * Declares state that belongs to the open campaign. The result forwards each property to an instance that
 * `createStore` builds on first use, once for each opening, so nothing carries over into the next campaign.
 */
export function defineCampaignStore<Store extends object>(createStore: StoreFactory<Store>): Store {
  function getInstance(key: string | symbol): Store {
    const { scope } = campaignLifecycle
    if (!scope) throw new Error(`Cannot access "${String(key)}" of a campaign store: no campaign is open.`)
    return scope.getStore(createStore)
  }
  return new Proxy({} as Store, {
    get(_target, key) {
      const instance = getInstance(key)
      const value: unknown = Reflect.get(instance, key)
      // Private fields are reachable only through the instance itself.
      return typeof value === 'function' ? value.bind(instance) : value
    },
    set: (_target, key, value) => Reflect.set(getInstance(key), key, value),
  })
}

/** Declares a plain, deeply reactive record that belongs to the open campaign. */
export function defineCampaignState<State extends object>(createInitialState: () => State): State {
  return defineCampaignStore(() => {
    const state = $state(createInitialState())
    return state
  })
}
