import { buildBundles } from './command-bundle.js'
import { findBrowser } from './find-browser.js'

const NO_BROWSER =
  "No Chromium was found, so the console's browser tests were not run. Install it (apt-get install chromium), or set ODA_BROWSER to its path."

export async function setup(): Promise<void> {
  if (process.env.ODA_REQUIRE_BROWSER && !findBrowser()) throw new Error(NO_BROWSER)
  await buildBundles()
}

export function teardown(): void {
  if (!findBrowser()) console.warn(NO_BROWSER)
}
