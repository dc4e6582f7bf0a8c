/** The renderer uses this method of Chromium's, which Node 24 lacks. */
function getOrInsertComputed(key, computeValue) {
  if (!this.has(key)) this.set(key, computeValue(key))
  return this.get(key)
}

/** A Vitest environment with no DOM, in which Svelte runes are compiled in client mode. */
export default {
  name: 'client',
  viteEnvironment: 'client',
  setup() {
    for (const { prototype } of [Map, WeakMap]) prototype.getOrInsertComputed ??= getOrInsertComputed
    return { teardown: () => undefined }
  },
}
