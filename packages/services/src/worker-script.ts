/** The bundle of `worker/main.ts`. This module sits at the top of both `src` and `dist`, so the path holds for each. */
export const workerScript = (): URL => new URL('../dist/files-worker.cjs', import.meta.url)
