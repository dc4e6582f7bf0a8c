import type { Post } from '@core/export/post/build-post'
import { POST_FORMATS } from '@core/export/post/formats'
import type { EarlierPost } from '@core/export/post/history'
import { throwUserError } from '@core/util/errors'
import * as z from 'zod'
import { writeFileAtomic } from '../../platform/atomic-write'
import type { CampaignDirectory } from './campaign-directory'
import { POSTS_FILE } from './campaign-files'

const postedEntrySchema = z.object({
  postNumber: z.number(),
  text: z.string(),
  lines: z.array(z.string()),
})

const postedLogHeaderSchema = z.object({
  postCount: z.number(),
  postedAt: z.string(),
  startSequence: z.number(),
})

const postTextsSchema = z.object({
  closingText: z.string(),
  messages: z.record(z.enum(POST_FORMATS), z.array(z.string())),
})

const lastPostSchema: z.ZodType<Post> = postTextsSchema.extend({
  postedLog: postedLogHeaderSchema.extend({ entries: z.record(z.string(), postedEntrySchema) }),
})

const earlierPostSchema: z.ZodType<EarlierPost> = postTextsSchema.extend({
  postedLog: postedLogHeaderSchema,
  entryDifferences: z.record(z.string(), postedEntrySchema.nullable()),
})

export const postsFileSchema = z.object({
  format: z.enum(POST_FORMATS),
  lastPost: lastPostSchema.nullable(),
  earlierPosts: z.array(earlierPostSchema),
})
export type PostsFile = z.infer<typeof postsFileSchema>

export function readPostsFile(directory: CampaignDirectory): PostsFile {
  const bytes = directory.read(POSTS_FILE)
  if (!bytes) return { format: 'discord', lastPost: null, earlierPosts: [] }
  try {
    return postsFileSchema.parse(JSON.parse(bytes.toString()))
  } catch {
    return throwUserError(
      `${POSTS_FILE} in the campaign’s folder is damaged. Move it out of the folder to begin again with post 1.`,
    )
  }
}

export const writePostsFile = (directory: CampaignDirectory, postsFile: PostsFile): Promise<void> =>
  writeFileAtomic(directory.resolvePath(POSTS_FILE), JSON.stringify(postsFile))
