import { installIfStale } from './workspace.js'

installIfStale()
