import { getContext, setContext } from 'svelte'

/** The record that the fields inside a component edit. */
interface PendingEditScope {
  id: string
  name: string
}

const CONTEXT_KEY = Symbol('edit scope')

const getScopeReader = (): (() => PendingEditScope[]) => getContext(CONTEXT_KEY) ?? (() => [])

/** Distinguishes the pending edits of fields with the same label in different records. Scopes nest. */
export function setPendingEditScope(getScope: () => PendingEditScope): void {
  const listParentScopes = getScopeReader()
  setContext(CONTEXT_KEY, () => [...listParentScopes(), getScope()])
}

/** Call during component initialization. The result maps a label to its pending edit's key and full label. */
export function createFieldLocator(): (label: string) => { key: string; label: string } {
  const listScopes = getScopeReader()
  return (label) => ({
    key: [...listScopes().map(({ id }) => id), label].join('/'),
    label: [...listScopes().map(({ name }) => name), label].join(' › '),
  })
}
