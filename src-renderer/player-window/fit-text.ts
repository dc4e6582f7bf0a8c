import type { Attachment } from 'svelte/attachments'

const MIN_SCALE = 0.2
const SEARCH_STEP_COUNT = 6

/**
 * Sets `--text-scale` to the largest scale up to 1 at which the element does not overflow. It reruns when `content`
 * changes, or when `container`, by default the element, is resized.
 */
export const fitText =
  (content: unknown, container?: Element): Attachment<HTMLElement> =>
  (element) => {
    void content
    function applyScale(scale: number): boolean {
      element.style.setProperty('--text-scale', `${scale}`)
      return (
        element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1
      )
    }
    function updateScale(): void {
      if (applyScale(1)) return
      let [fittingScale, overflowingScale] = [MIN_SCALE, 1]
      for (let step = 0; step < SEARCH_STEP_COUNT; step++) {
        const scale = (fittingScale + overflowingScale) / 2
        if (applyScale(scale)) fittingScale = scale
        else overflowingScale = scale
      }
      applyScale(fittingScale)
    }
    // The observed size must not depend on the scale, or the observer would loop.
    const observer = new ResizeObserver(updateScale)
    observer.observe(container ?? element)
    element.addEventListener('load', updateScale, true)
    document.fonts.addEventListener('loadingdone', updateScale)
    return () => {
      observer.disconnect()
      element.removeEventListener('load', updateScale, true)
      document.fonts.removeEventListener('loadingdone', updateScale)
    }
  }
