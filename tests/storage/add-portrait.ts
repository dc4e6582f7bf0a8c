/** Adds an image with the bytes of `text`, sets it as the first character's portrait, and returns its name. */
export async function addPortrait(store, text: string) {
  const imageName = await store.images.add(Buffer.from(text), 'png')
  const [characterId] = Object.keys(store.campaign.characters)
  const patches = [{ op: 'replace', path: ['characters', characterId, 'portrait'], value: imageName }]
  store.commit({
    label: 'Portrait',
    screen: 'roster',
    patches,
    inverse: [],
    addedEvents: [],
    removedEvents: [],
  })
  return imageName
}
