import './build-if-stale.js'
import { launch } from './launch.js'

await launch()
