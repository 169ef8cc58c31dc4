import { createOda } from '@oda/runtime'
import { chromium } from 'playwright-core'
import { afterAll, describe, onTestFinished } from 'vitest'
import { tempFolder } from '../../../test/temp-folder.js'
import { findBrowser } from '../../../tools/find-browser.js'
import { startConsole } from '../src/index.js'

const executablePath = findBrowser()

/** Tests that need a browser. Without one, the test command says that they were not run. */
export const inBrowser = describe.runIf(executablePath)

let browser
afterAll(async () => (await browser)?.close())

async function newPage(options) {
  // No other name resolves, so neither the page nor Chromium itself can reach past this computer.
  const args = [
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost',
  ]
  browser ??= chromium.launch({ executablePath, args })
  // A spinner that turns keeps a core busy.
  const settings = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...options }
  return (await (await browser).newContext(settings)).newPage()
}

/** Emptied windows that earlier tests have left. Opening one costs Chromium more than most tests do. */
const blankPages = []

async function empty(page) {
  for (const event of ['pageerror', 'request', 'response']) page.removeAllListeners(event)
  // A later test's console may get the same port, and with it the same storage.
  await page.evaluate(() => location.protocol === 'http:' && (localStorage.clear(), sessionStorage.clear()))
  await page.goto('about:blank')
  blankPages.push(page)
}

/** A page at `url`, for this test. With `options` it has a window of its own. `faults` gathers its uncaught errors. */
export async function openPage(url, options?) {
  const page = (options ? undefined : blankPages.pop()) ?? (await newPage(options))
  onTestFinished(() => (options ? page.context().close() : empty(page)))
  const faults = []
  page.on('pageerror', error => faults.push(error.message))
  await page.goto(url)
  return { page, faults }
}

/** A real runtime over a new workspace, with an agent's chat on a console. Its questions wait for the page. */
export async function setUp(options = {}) {
  const workspace = tempFolder()
  const approve = ({ signal }) =>
    new Promise(resolve => signal.addEventListener('abort', () => resolve(false)))
  const oda = await createOda({ workspace, approve, log: () => {}, limits: { spares: 0 }, ...options })
  const chat = oda.chat()
  const served = await startConsole({ workspace, mode: chat.mode, openChat: wanted => oda.chat(wanted) })
  served.attach(chat, 'Agent')
  onTestFinished(async () => {
    await served.close()
    await oda.close()
  })
  const run = (description, code, args = {}) => chat.call('run_code', { description, code, ...args })
  return { oda, chat, served, workspace, run, url: served.url }
}

/** Replaces the Editor's text. `fill` selects behind the editor's back, which may then put its own selection back. */
export async function setProgram(page, text) {
  await page.getByRole('textbox', { name: 'Program' }).press('ControlOrMeta+a')
  await (text ? page.keyboard.insertText(text) : page.keyboard.press('Backspace'))
}
