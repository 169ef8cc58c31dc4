export { refuseBuiltInName } from './packages/package-services.js'
export { resolveAccess } from './resolve-access.js'
