export { lookupIfListed } from '@oda/loopback/internal'
export type { Commons } from './commons.js'
export {
  chatServices,
  type Ground,
  groundOf,
  refuseBuiltInName,
  servicesOn,
} from './packages/package-services.js'
export { entryProblems, misplacedPaths, resolveAccess } from './resolve-access.js'
export { createFetch, type Fetch, RouteFailure } from './network/create-fetch.js'
export { NO_PROXY_VARIABLES, PROXY_VARIABLES, proxyBehind, proxySecrets } from '@oda/util/internal'
export { CA_VARIABLES, networkVariables } from './network/variables.js'
export { sharedFolderAround, withOwnPaths } from './own-paths.js'
export { guarded, type RouteListener } from './routes/answers.js'
export type { RouteGate } from './routes/route-server.js'
export type { Job } from './shell/job.js'
export { Jobs } from './shell/jobs.js'
export { waitForJob } from './shell/wait-for-job.js'
export { type Tell, telling } from './tell.js'
export { fetchFailure } from './network/fetch-failure.js'
export { type RequestTarget, requestTarget } from './network/request-target.js'
export { decodeBody, readBody } from './web/body.js'
export { redirectOf } from './web/hop.js'
export { createFolderReader, type FolderReader } from './files/folder-reader.js'
export { inTurn } from './files/turns.js'
export { realPathOf } from './files/real-path.js'
export { drained } from './shell/drained.js'
export type { ChatFacts } from './packages/whereabouts.js'
export { credentialNameSchema } from '@oda/config/internal'
export { CredentialFile } from './credentials/credential-file.js'
export { CredentialSecrets, redactorOf } from './credentials/secrets.js'
export { credentialsService } from './credentials/service.js'
export type { CredentialOwner, CredentialStore } from './credentials/store.js'
