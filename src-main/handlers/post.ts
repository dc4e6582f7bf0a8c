import { type CopiedText, postApi } from '@core/ipc/post'
import { clipboard } from 'electron'
import { recordNextPost, renderCopySubject, revokePost } from '../session/posts'
import type { MainServices } from './services'

async function copyFirstMessage(pendingText: Promise<CopiedText>): Promise<CopiedText> {
  const copiedText = await pendingText
  await clipboard.writeText(copiedText.messages[0] ?? '')
  return copiedText
}

/** Each request runs in `runExclusive`, so that two of them never read the same `posts.json`. */
export function registerPostHandlers({ session, router }: MainServices): void {
  router.registerHandlers(postApi, {
    'post.copyNext': () => copyFirstMessage(session.runExclusive(() => recordNextPost(session.store))),
    'post.copy': ({ source, format }) =>
      copyFirstMessage(session.runExclusive(() => renderCopySubject(session.store, source, format))),
    'post.revoke': ({ postNumber }) => session.runExclusive(() => revokePost(session.store, postNumber)),
  })
}
