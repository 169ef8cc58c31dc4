export { refuseBuiltInName } from './packages/package-services.js'
export { misplacedPaths, resolveAccess } from './resolve-access.js'
