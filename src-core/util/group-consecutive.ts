/** Splits `items` wherever the result of `getKey` changes. */
export function groupConsecutive<Item>(
  items: readonly Item[],
  getKey: (item: Item) => unknown,
): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = []
  for (const item of items) {
    const group = groups.at(-1)
    if (group && getKey(group[0]) === getKey(item)) group.push(item)
    else groups.push([item])
  }
  return groups
}
