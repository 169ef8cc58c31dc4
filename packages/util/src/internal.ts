export { clipEnd, clipMiddle, endOf, startOf } from './clip.js'
export * from './encoding.js'
export { Slots } from './slots.js'
export { LONGEST_TIMER_MS, onAbort, settlesWithin } from './waiting.js'
