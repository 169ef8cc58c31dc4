import { readAsset } from '../assets.js'

export interface Document {
  readonly type: string
  readonly body: string
  readonly policy?: string
}

export const FRAME_PATH = '/frame'

const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; frame-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/** Where a package's routes are. Nothing else may get into the frame's policy or its markup. */
const ROUTES_ORIGIN = /^http:\/\/[a-z\d]+\.localhost:\d+$/

/**
 * `sandbox` gives the frame an origin of its own even if it is opened directly. It can fetch nothing but its package's
 * routes, and open no window: the page opens its links.
 */
function framePolicy(routes: string | undefined): string {
  const own = routes ? ` ${routes}` : ''
  return [
    'sandbox allow-scripts allow-forms allow-modals allow-downloads',
    "default-src 'none'",
    `script-src 'unsafe-inline' 'unsafe-eval'${own}`,
    `style-src 'unsafe-inline'${own}`,
    ...['img', 'media', 'font', 'frame', 'connect'].map(kind => `${kind}-src data: blob:${own}`),
    `base-uri ${routes ?? "'none'"}`,
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; ')
}

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="5.5" fill="none" stroke="#4f5bd5" stroke-width="3"/></svg>',
)

/** The page and its files, by path. The frame's script is inline because the frame has no token to fetch it with. */
export async function loadDocuments(): Promise<(url: URL, token: string) => Document | undefined> {
  const [script, styles, frameScript] = await Promise.all([
    readAsset('console-page.js'),
    readAsset('console-page.css'),
    readAsset('console-frame.js'),
  ])
  const head = '<!doctype html><html lang="en"><meta charset="utf-8">'
  const page = (
    token: string,
  ): string => `${head}<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Oda</title><link rel="icon" href="data:image/svg+xml,${ICON}">
<link rel="stylesheet" href="/page.css?token=${token}">
<div id="root"></div><script type="module" src="/page.js?token=${token}"></script>`
  const frame = (routes: string | undefined): Document => ({
    type: 'text/html',
    body: `${head}${routes ? `<base href="${routes}/">` : ''}<title>Package</title><body><div id="root"></div><script>${frameScript}</script>`,
    policy: framePolicy(routes),
  })
  return ({ pathname: path, searchParams }, token) => {
    if (path === '/') return { type: 'text/html', body: page(token), policy: PAGE_POLICY }
    if (path === FRAME_PATH) return frame(ROUTES_ORIGIN.exec(searchParams.get('routes') ?? '')?.[0])
    if (path === '/page.js') return { type: 'text/javascript', body: script }
    return path === '/page.css' ? { type: 'text/css', body: styles } : undefined
  }
}
