import { dirname, join, relative, sep } from 'node:path'

/** The layers of each source tree, lowest first. A layer imports only those before it. */
const LAYERS = {
  'src-core':
    'util dice model queries notes log player-view export spreadsheet engine encounter roster reuse commands games migrations runtime ipc',
  'src-main': 'platform settings storage session importers windows ipc preload handlers cli index.ts',
  'src-renderer': 'styles lib stores ui components screens games app player-window player-kit',
}

/** The layers whose subdirectories must not import each other. */
const PARTITIONED_LAYERS = ['games', 'screens']

const projectRoot = join(import.meta.dirname, '..')

function locateModule(path) {
  const [tree, layer, partition] = relative(projectRoot, path).split(sep)
  return { tree, layer, partition, index: LAYERS[tree]?.split(' ').indexOf(layer) }
}

/** Returns why `source` must not import `target`, or null if it may. */
function findViolation(source, target) {
  if (target.index === undefined) return null
  if (source.tree !== target.tree) {
    if (target.tree !== 'src-core') return `${source.tree} must not import ${target.tree}.`
    const ownGame = { games: source.partition, 'player-kit': 'esper' }[source.layer]
    const isOwnGame = ownGame !== undefined && ownGame === target.partition
    return target.layer === 'games' && !isOwnGame ? 'Reach a game through the game interface.' : null
  }
  if (target.index > source.index)
    return `The layer ${source.layer} must not import ${target.layer}, which is above it.`
  const isSibling = source.layer === target.layer && source.partition !== target.partition
  return isSibling && PARTITIONED_LAYERS.includes(source.layer)
    ? `${source.layer}/${source.partition} must not import ${target.layer}/${target.partition}.`
    : null
}

/** An ESLint rule that enforces `LAYERS`, for static and dynamic imports and re-exports. */
export const layersRule = {
  create(context) {
    const source = locateModule(context.filename)
    function checkImport(node) {
      const specifier = node.source?.value
      if (!/^(\.|@core\/)/.test(specifier ?? '')) return
      const path = specifier.startsWith('.')
        ? join(dirname(context.filename), specifier)
        : join(projectRoot, specifier.replace('@core', 'src-core'))
      const message = findViolation(source, locateModule(path))
      if (message) context.report({ node, message })
    }
    return {
      Program(node) {
        if (source.index === -1)
          context.report({ node, message: `${source.layer} is not a layer of ${source.tree}.` })
      },
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': checkImport,
    }
  },
}
