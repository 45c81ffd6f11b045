// For the platforms, which may import only the core.
export { decodeText } from '@paratype/chess'
