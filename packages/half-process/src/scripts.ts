import { ownFile } from '@oda/util/internal'

/** The bundle of `child/main.ts`. This module sits at the top of both `src` and `dist`, so the path holds for each. */
export const childScript = (): string => ownFile(import.meta.url, '../dist/halves-child.cjs')
