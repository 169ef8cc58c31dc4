import type { ConformanceCase } from '@oda/error-catalog'
import { expect, test } from 'vitest'

/** What is wrong, the one case that must notice, and the members that replace those of a sound implementation. */
type Fault<Layer> = [fault: string, caseName: string, spoil: (sound: Layer, options) => Partial<Layer>]

/** Each package's own tests show that `make` passes every case, so a failure here comes from the fault. */
export function catches<Layer>(
  suite: readonly ConformanceCase<never>[],
  make: (options) => Layer,
  faults: Fault<Layer>[],
) {
  test.each(faults)('one that %s fails "%s"', async (_, caseName, spoil) => {
    const named = suite.filter(({ name }) => name === caseName)
    expect(named).toHaveLength(1)
    const broken = options => {
      const sound = make(options)
      return { ...sound, ...spoil(sound, options) }
    }
    // A fault that merely crashed would prove nothing about the case.
    await expect(named[0].run(broken as never)).rejects.toMatchObject({ code: 'ERR_ASSERTION' })
  })
}

/** A view of `target`, whose methods may use private fields, with some members replaced. */
export function withMembers<Target extends object>(target: Target, members: Partial<Target>): Target {
  return new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(members, key)) return members[key]
      return typeof target[key] === 'function' ? target[key].bind(target) : target[key]
    },
  })
}
