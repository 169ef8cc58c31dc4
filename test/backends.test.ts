import { createConfinement } from '@oda/confinement'
import { expect, test } from 'vitest'

// Other tests cover whichever backends are usable. This one keeps CI from passing with fewer than it should have.
test('every backend named in ODA_REQUIRE_BACKENDS is usable', async () => {
  const required = process.env.ODA_REQUIRE_BACKENDS?.match(/[^,\s]+/g) ?? []
  const reports = await createConfinement().survey()
  const usable = reports.filter(report => report.usable).map(report => report.backend)
  const findings = reports.map(({ backend, detail }) => `${backend}: ${detail}`).join('\n')
  expect(
    required.filter(backend => !usable.includes(backend)),
    findings,
  ).toEqual([])
})
