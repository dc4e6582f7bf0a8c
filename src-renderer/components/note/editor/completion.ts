import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { extractMetadata } from '@core/notes/metadata'
import { getDirectory, getNoteTitle, toLinkableHeading } from '@core/notes/paths'
import { createFileTarget, type LinkResolver, type LinkTarget } from '@core/notes/resolver'
import type { NoteHost } from '../note-host'

/** Creates an option that inserts `getLinkText()` and closes the link, unless the rest of a link follows. */
const createOption = (label: string, detail: string, getLinkText: () => string): Completion => ({
  label,
  detail,
  apply(view, _completion, from, to) {
    const [remainder = ''] = /^[^[\]|#\n]*(?:\]\]|(?=[|#][^[\]\n]*\]\]))/.exec(
      view.state.sliceDoc(to, to + 300),
    ) ?? [null]
    const isOpenEnded = remainder !== null && !remainder.endsWith(']]')
    const insert = getLinkText() + (isOpenEnded ? '' : ']]')
    view.dispatch(insertCompletionText(view.state, insert, from, to + (remainder?.length ?? 0)))
  },
})

function listTargetOptions(resolver: LinkResolver, sourcePath: string): Completion[] {
  // Link paths are formatted on selection only, since there can be tens of thousands of options.
  const formatPath = (target: LinkTarget, name: string): string =>
    resolver.formatLinkPath(target, sourcePath) ?? name
  return [
    ...resolver.files.flatMap(({ path, aliases = [] }) => {
      const title = getNoteTitle(path)
      const getPath = (): string => formatPath(createFileTarget(path), title)
      return [
        createOption(title, getDirectory(path), getPath),
        ...aliases.map((alias) => createOption(alias, `alias of ${title}`, () => `${getPath()}|${alias}`)),
      ]
    }),
    ...resolver.linkableEntities.map((entity) =>
      createOption(entity.name, entity.kind, () => formatPath(entity, entity.name)),
    ),
  ]
}

function listHeadingOptions(text: string): Completion[] {
  return extractMetadata('', text).headings.map((heading) =>
    createOption(heading.text, `heading ${heading.level}`, () => toLinkableHeading(heading.text)),
  )
}

/** Completes notes, aliases, images and entities after `[[`, and headings after `[[Note#`. */
export function createLinkCompletion(host: NoteHost, sourcePath: string): Extension {
  const validFor = /^[^[\]|#]*$/

  async function completeLink(context: CompletionContext): Promise<CompletionResult | null> {
    const match = context.matchBefore(/\[\[[^[\]|]*/)
    if (!match) return null
    const [path = '', ...headings] = match.text.slice('[['.length).split('#')
    const from = context.pos - (headings.at(-1) ?? path).length
    if (headings.length === 0)
      return { from, options: listTargetOptions(host.resolver, sourcePath), validFor }
    const target = host.resolver.resolveLink({ path: path.trim(), subpath: '', syntax: 'wiki' }, sourcePath)
    if (target?.kind !== 'note') return null
    const text = target.path === sourcePath ? context.state.doc.toString() : await host.readNote(target.path)
    return { from, options: listHeadingOptions(text ?? ''), validFor }
  }

  // Without the default delays, an Enter typed right after a name completes it instead of breaking the line.
  return autocompletion({
    override: [completeLink],
    defaultKeymap: false,
    icons: false,
    activateOnTypingDelay: 0,
    interactionDelay: 0,
  })
}
