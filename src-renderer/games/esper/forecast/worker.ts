import { balancePlan, type BalanceProposal } from '@core/games/esper/forecast/balance'
import { type Forecast, runForecast } from '@core/games/esper/forecast/forecast'
import type { SimulationInput } from '@core/games/esper/forecast/profiles'

/** With `targetProbability`, the job balances the plan in place of forecasting it. */
export interface ForecastJob {
  jobId: number
  input: SimulationInput
  targetProbability?: number
}

export interface ForecastProgress {
  jobId: number
  forecast?: Forecast
  balanceProgress?: number
  proposals?: BalanceProposal[]
}

type Report = Omit<ForecastProgress, 'jobId'>

const REPORT_INTERVAL_MS = 80
let latestJobId = 0

function* runJob({ input, targetProbability }: ForecastJob): Generator<Report> {
  if (targetProbability === undefined) return yield* runForecast(input).map((forecast) => ({ forecast }))
  const search = balancePlan(input, targetProbability)
  let step = search.next()
  for (; !step.done; step = search.next()) yield { balanceProgress: step.value }
  yield { proposals: step.value }
}

addEventListener('message', async ({ data: job }: MessageEvent<ForecastJob>) => {
  const jobId = (latestJobId = job.jobId)
  let nextReportTime = performance.now() + REPORT_INTERVAL_MS
  let report: Report = {}
  for (report of runJob(job)) {
    if (performance.now() < nextReportTime) continue
    postMessage({ jobId, ...report } satisfies ForecastProgress)
    // Yields to the event loop, so that a newer job can arrive and cancel this one.
    await new Promise((resolve) => setTimeout(resolve))
    if (latestJobId !== jobId) return
    nextReportTime = performance.now() + REPORT_INTERVAL_MS
  }
  postMessage({ jobId, ...report } satisfies ForecastProgress)
})
