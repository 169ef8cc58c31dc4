export {
} from '../../../declarations.js'
