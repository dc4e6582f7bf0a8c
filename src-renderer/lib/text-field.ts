/** `data-text-editor` marks the shadow host of a note editor, which is what events and `activeElement` report. */
export const isTextField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof Element &&
  target.matches('[data-text-editor], textarea, input:not([type=checkbox], [type=radio], [type=range])')

/** True if `target` is an empty text field that has focus only because it is the default control. */
export const isEmptyDefaultField = (target: EventTarget | null): boolean =>
  isTextField(target) && target.value === '' && target.dataset.defaultControl !== undefined
