#!/usr/bin/env node
import { main } from '../dist/oda.js'

process.exitCode = await main(process.argv.slice(2))
