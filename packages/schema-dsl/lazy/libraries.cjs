// Loading these takes far longer than the rest of the package, so each waits for its first use. A `require` inside a
// function is the one way to load late that is synchronous, and that bundlers for Node and browsers follow.
module.exports = {
  loadAjv: () => ({
    core: require('ajv/dist/core.js'),
    vocabularies: require('ajv/dist/vocabularies/draft2020.js').default,
  }),
  loadRe2: () => require('./re2.cjs'),
}
