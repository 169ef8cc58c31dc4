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

/** A new page at `url`, closed after the test. `faults` gathers its uncaught errors. */
export async function openPage(url, options = {}) {
  // No name resolves, so neither the page nor Chromium itself can reach past this computer.
  const args = ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  browser ??= chromium.launch({ executablePath, args })
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options })
  onTestFinished(() => context.close())
  const page = await context.newPage()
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
  const oda = await createOda({ workspace, approve, log: () => {}, ...options })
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
