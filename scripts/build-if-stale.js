import { buildAppIfStale, installIfStale } from './workspace.js'

installIfStale()
buildAppIfStale()
