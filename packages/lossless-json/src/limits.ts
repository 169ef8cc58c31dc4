/** Levels of nesting. Code that walks a value by recursion, `JSON.stringify` included, overflows on a few thousand. */
export const MAX_DEPTH = 1000

/** Characters that second and later references to one object may add. Forty doublings of `[a, a]` are terabytes. */
export const MAX_REPEATED = 67_108_864

/** Characters in all, half of V8's longest string. Strings have no identity, so only this bounds a shared one. */
export const MAX_SIZE = 268_435_456
