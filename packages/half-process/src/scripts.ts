import { ownFile } from '@oda/util/internal'

// The bundles of `child/main.ts` and `child/watch.ts`. This module sits at the top of both `src` and `dist`, so the paths hold for each.

export const childScript = (): string => ownFile(import.meta.url, '../dist/halves-child.cjs')
export const watchScript = (): string => ownFile(import.meta.url, '../dist/halves-watch.cjs')
