import { ownFile } from '@oda/util/internal'

/** The bundle of `worker/main.ts`. This module sits at the top of both `src` and `dist`, so the path holds for each. */
export const workerScript = (): string => ownFile(import.meta.url, '../dist/files-worker.cjs')
