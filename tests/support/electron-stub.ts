// Replaces `electron` in unit tests. Outside Electron, importing the real module starts a download of its binary.
export const app = {}
