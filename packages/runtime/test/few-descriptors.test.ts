import { expect, test } from 'vitest'
import { withFewDescriptors } from '../../../test/few-descriptors.js'

test('tool_search works while no descriptor is free, and afterwards', async () => {
  const printed = await withFewDescriptors(`
    import { createOda } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url).href)}
    const oda = await createOda({ mode: 'full-access' })
    const chat = oda.chat({ toolMode: 'direct' })
    const search = async () => (await chat.call('tool_search', { query: 'web_fetch' })).text.split(':')[0]
    console.log(JSON.stringify([await withFree(0, search), await search()]))
    await oda.close()`)
  expect(printed).toEqual(['web_fetch', 'web_fetch'])
})
