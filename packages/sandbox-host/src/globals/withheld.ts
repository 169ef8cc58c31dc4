import type { ParamsOf } from '@oda/error-catalog'
import type { RunningHalf } from '../running-half.js'
import { IMPORT_STAND_IN } from '../source/parse-half.js'

type Instead = ParamsOf<'HALF_NAME_WITHHELD'>['instead']

const WITHHELD: Record<Instead, readonly string[]> = {
  modules: ['require'],
  timers: ['setTimeout', 'setInterval', 'setImmediate', 'clearTimeout', 'clearInterval', 'clearImmediate'],
  network: ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'],
  browser: ['alert', 'requestAnimationFrame', 'cancelAnimationFrame'],
  threads: ['Worker'],
}

/** Functions that refuse when called or constructed, so that a `typeof` probe never throws. */
export function withheldNames(half: RunningHalf): Record<string, unknown> {
  const refuse = (name: string, instead: Instead): Error =>
    half.refusal('HALF_NAME_WITHHELD', { name, instead })
  const withhold = (name: string, instead: Instead): unknown =>
    half.expose(name, () => {
      throw refuse(name, instead)
    })
  const names: Record<string, unknown> = {
    [IMPORT_STAND_IN]: half.expose('import', () =>
      half.membrane.toHalf(Promise.reject(refuse('import()', 'modules'))),
    ),
  }
  for (const [instead, group] of Object.entries(WITHHELD)) {
    for (const name of group) names[name] = withhold(name, instead as Instead)
  }
  // A timer by another name, whose promise would settle with nothing to resume the half.
  Reflect.set(half.realm.global.Atomics as object, 'waitAsync', withhold('Atomics.waitAsync', 'timers'))
  return names
}
