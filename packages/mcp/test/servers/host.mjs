import { createOda } from '@oda/runtime'
import { connectServers } from '../../dist/servers/connect-servers.js'

const servers = connectServers(await createOda(), { s: JSON.parse(process.argv[2]) })
console.log(await servers.settled())
