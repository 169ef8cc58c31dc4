export {
  main,
} from '../../declarations.js'
