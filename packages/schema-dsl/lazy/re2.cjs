// Node remembers for good a package.json that it had no descriptor to read. This file fails to load before that happens.
module.exports = require('re2js')
