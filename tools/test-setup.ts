export { buildChildBundles as setup } from './child-bundles.js'
