import { entry, fixedEntry } from '../entry.js'
import { quote } from './services.js'

export const routeEntries = {
  ROUTE_TAKEN: entry({
    message: ({ kind, path }) =>
      `webServer.register: the package already has the ${kind} route ${quote(path)}. Dispose of that one first.`,
    fix: 'Call the function that the first register returned, or choose another path.',
    example: { kind: 'exact', path: '/notes' },
  }),
  ROUTES_TOO_MANY: entry({
    message: ({ limit }) => `webServer.register: a package can have ${limit} routes. Use a prefix route.`,
    fix: 'Register one prefix route, and tell its paths apart in the handler.',
    example: { limit: 1000 },
  }),
  ROUTES_NOT_LISTENING: fixedEntry(
    "webServer.url is not known, because the server is not listening. With inject: ['webServer'] it listens from before apply until the package stops.",
    'Declare webServer in inject.',
  ),
  ROUTE_ADDRESS_UNKNOWN: fixedEntry(
    'No running package has routes at this address. Start the package, and add the path to the whole of its webServer.url.',
    'Ask the package for its address again.',
  ),
  ROUTE_NOT_FOUND: entry({
    message: ({ path }) => `The package has no route for ${quote(path)}.`,
    fix: 'Register the path with webServer.register.',
    example: { path: '/notes' },
  }),
  ROUTE_FAILED: entry({
    message: ({ path }) =>
      `The package's handler for ${quote(path)} threw. The error is on its card and in package_inspect.`,
    fix: 'Read the error with package_inspect.',
    example: { path: '/notes' },
  }),
  ROUTE_TOO_BUSY: entry({
    message: ({ limit }) =>
      `The package has ${limit} requests open, which is the most. Try again when one has ended.`,
    fix: 'End each response with res.end().',
    example: { limit: 128 },
  }),
  ROUTE_FOREIGN: fixedEntry(
    "Refused: a package's routes answer no other page. Its own panel reaches them by root-relative addresses.",
    'In a browser half, write the path alone, without webServer.url.',
  ),
  ROUTE_OPENED_BY_A_SITE: fixedEntry(
    "Another page sent you to an address of one of Oda's packages. Open it only if you meant to.",
    'Click Open, or paste the address into the address bar.',
  ),
}
