import { expect, test } from 'vitest'
import { applying, poll, setUpPackages } from './plugins-support.js'
import { inBrowser } from './support.js'

const opening = (slot, style) =>
  applying(`mount({ name: '${slot}' }, () => {
    const [open, setOpen] = React.useState(false)
    return h('div', { style: { position: 'relative' } }, h('button', { onClick: () => setOpen(true) }, 'Open'),
      open && h('div', { style: ${style} }, h('button', { onClick: () => setOpen(false) }, 'Close')))
  })`)

inBrowser("a panel's room", () => {
  test.each([
    ['a line of text', '{}', 53],
    ['a bound by the window', "{ maxHeight: '80vh' }", 53],
    ['fixed content', "{ position: 'fixed', right: 8, bottom: 8 }", 720],
    ['hidden fixed content', "{ position: 'fixed', display: 'none' }", 16],
    ['the height of the window', "{ height: '100vh' }", 720],
    ['at least that height', "{ minHeight: '100vh', padding: 20 }", 720],
    ['a part of that height', "{ height: 'calc(100vh - 300px)' }", 452],
    ['the height of its parent', "{ height: '100%' }", 688],
  ])('fits %s', async (_, style, pixels) => {
    const { start, open } = await setUpPackages()
    await start('A', {
      browser: applying(`mount({ name: 'conversation.view' }, () => h('div', { style: ${style} }, 'Text'))`),
    })
    const { height, frame } = await open()
    await frame('A').getByText('Text').waitFor({ state: 'attached' })
    await poll(() => height('A')).toBe(pixels)
  })

  test.each([
    ['a dialog', "{ position: 'fixed', inset: 0, display: 'grid', placeItems: 'center' }", 720],
    ['a menu below', "{ position: 'absolute', top: '100%', height: 200 }", 265],
    ['a menu above', "{ position: 'absolute', bottom: '100%', height: 200 }", 265],
    ['a fixed menu above', "{ position: 'fixed', bottom: innerHeight - 8, height: 200 }", 720],
  ])('grows for %s that a click opens, and shrinks again', async (_, style, pixels) => {
    const { start, open } = await setUpPackages()
    await start('A', { browser: opening('sidebar.footer.action', style) })
    const { height, frame } = await open()
    await frame('A').getByText('Open').click()
    await poll(() => height('A')).toBe(pixels)
    await frame('A').getByText('Close').click()
    await poll(() => height('A')).toBe(65)
  })

  test('is a whole window from the start, even behind another view', async () => {
    const { start, open } = await setUpPackages()
    await start('A', {
      browser: applying(
        "const size = [innerWidth, innerHeight]; mount({ name: 'shell.overlay' }, () => json(size))",
      ),
    })
    const [width, height] = await (await open('activity')).shown('A')
    expect(width).toBeGreaterThan(900)
    expect(height).toBe(720)
  })
})

inBrowser("a panel's services", () => {
  test('follow the theme, with variables that a half can override', async () => {
    const { start, open } = await setUpPackages()
    const browser = applying(`
      const names = ['label-primary', 'label-secondary', 'label-tertiary', 'label-caption', 'border-l1', 'border-l2', 'bg-base', 'bg-layer-1',
        'bg-overlay', 'bg-layer-2', 'interactive-bg-hover', 'brand-primary', 'state-error-primary', 'state-success-primary', 'state-warn-primary']
      const read = name => getComputedStyle(document.body).getPropertyValue('--dsw-alias-' + name)
      const undo = ctx.theme.overrideTokens('mine', { '--dsw-alias-bg-base': { light: 'ivory', dark: 'navy' } })
      mount({ name: 'panel' }, () => {
        const [theme, setTheme] = React.useState(ctx.theme.getTheme())
        React.useEffect(() => ctx.on('theme/change', setTheme), [])
        return h('div', null, h('button', { onClick: undo }, 'Undo'), json([theme.preference, theme.active.colorScheme, theme.revision,
          read('bg-base'), document.body.hasAttribute('data-ds-dark-theme'), names.filter(name => !CSS.supports('color', read(name)))]))
      })`)
    await start('A', { browser })
    const { page, frame, shown } = await open()
    expect(await shown('A')).toEqual(['system', 'light', 1, 'ivory', false, []])
    await page.getByRole('button', { name: 'Use the dark theme' }).click()
    await poll(() => shown('A')).toEqual(['dark', 'dark', 2, 'navy', true, []])
    await frame('A').getByText('Undo').click()
    await poll(() => shown('A')).toEqual(['dark', 'dark', 3, '#181c24', true, []])
  })

  test("translate into the browser's language, then English, then give the key", async () => {
    const { start, open } = await setUpPackages()
    const browser = applying(`
      const { locale } = ctx, heard = []
      locale.register('mine', { en: { hi: 'Hello {name}', only: 'English {left}' }, zh: { hi: '你好 {name}' } })
      locale.register('mine', 'en', { title: 'Words' })
      locale.register('mine', 'zh', { title: '词' })
      const t = locale.bind('mine')
      ctx.on('locale/change', ({ active }) => heard.push(active))
      mount({ name: 'settings.section', label: () => t('title') }, () => {
        const now = React.useSyncExternalStore(locale.subscribe, locale.getSnapshot)
        return json([now.active, now === locale.getLocale(), t('hi', { name: '$&' }), t('only', {}), t('toString'), heard])
      })`)
    await start('A', { browser })
    const { frame, shown } = await open('plugins', { locale: 'zh-CN' })
    expect(await shown('A')).toEqual(['zh', true, '你好 $&', 'English {left}', 'toString', []])
    await frame('A')
      .getByText('词')
      .evaluate(() => {
        Object.defineProperty(navigator, 'language', { value: 'de' })
        dispatchEvent(new Event('languagechange'))
      })
    await frame('A').getByText('Words').waitFor()
    expect(await shown('A')).toEqual(['en', true, 'Hello $&', 'English {left}', 'toString', ['en']])
  })
})
