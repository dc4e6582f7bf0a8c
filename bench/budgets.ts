/** The budgets in ms hold on a machine where the baseline app launches in this time. */
const REFERENCE_LAUNCH_MS = 500

export const BUDGETS = {
  'next-turn-12': 5,
  'damage-12': 5,
  'next-turn-200': 6,
  'damage-200': 6,
  'search-5000': 5,
  'search-all': 10,
  'log-search-first': 200,
  'worst-action-p95': 16,
  'worst-screen': 33,
  'note-open': 150,
  'show-image': 200,
  'portrait-scroll-p95': 20,
  'longest-block': 200,
  'backup-repeat': 500,
  'launch-sample': 1.3,
  'launch-large': 1.7,
  'memory-large': 1.5,
  forecast: 200,
  balance: 1500,
  'import-5000': 400,
  'export-10000': 250,
}

export type FigureName = keyof typeof BUDGETS

/** Scales a budget in ms by the baseline's launch time, if that was measured. A ratio is not scaled. */
export const scaleBudget = (name: FigureName, baselineLaunchMs = REFERENCE_LAUNCH_MS) =>
  /^(launch|memory)-/.test(name) ? BUDGETS[name] : (BUDGETS[name] * baselineLaunchMs) / REFERENCE_LAUNCH_MS
