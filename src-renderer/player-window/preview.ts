/** The GM's preview is this page in a frame. */
export const isPreviewFrame = parent !== window
