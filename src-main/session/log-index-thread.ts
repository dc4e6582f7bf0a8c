// The entry point of the worker thread that indexes log files. It posts each index, and then exits.
import { parentPort, workerData } from 'node:worker_threads'
import { indexLogFiles } from './index-log-file'

for (const index of indexLogFiles(workerData)) parentPort?.postMessage(index)
