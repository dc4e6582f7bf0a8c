import type { Patch } from 'immer'

type Container = Record<string | number, unknown>

const throwPathError = (path: Patch['path']): never => {
  throw new Error(`Cannot apply a patch: its path "${path.join('/')}" does not resolve`)
}

/**
 * Applies Immer patches without mutating `state`. The result shares each patch's `value`. Immer's own function clones
 * and then traverses each one, which takes over a second for an import of 50,000 characters.
 */
export function applyPatches<State extends object>(state: State, patches: readonly Patch[]): State {
  const root: Container = { state }
  const copies = new Set<unknown>()
  for (const { op, path, value } of patches) {
    let parent = root
    let key: string | number = 'state'
    for (const childKey of path) {
      const child = Object.hasOwn(parent, key) ? parent[key] : null
      if (typeof child !== 'object' || child === null || childKey === '__proto__') return throwPathError(path)
      if (!copies.has(child)) copies.add((parent[key] = Array.isArray(child) ? [...child] : { ...child }))
      parent = parent[key] as Container
      key = childKey
    }
    if (op === 'replace' || (op === 'add' && !Array.isArray(parent))) parent[key] = value
    else if (op === 'add' && Array.isArray(parent)) parent.splice(Number(key), 0, value)
    else if (op !== 'remove') throw new Error(`Cannot apply a patch: its op is "${op}"`)
    else if (Array.isArray(parent)) parent.splice(Number(key), 1)
    else delete parent[key]
  }
  return root.state as State
}
