import { readFileSync } from 'node:fs'
import type { Rectangle, Size } from 'electron'
import { writeWholeUnsynced } from './whole-file'

export const SMALLEST: Size = { width: 320, height: 400 }
const USUAL: Size = { width: 1180, height: 820 }

export interface Placement extends Rectangle {
  readonly maximized: boolean
}

/** Where the window was, moved onto a screen that is still there. The first area is the main screen's. */
export function readPlacement(
  file: string,
  workAreas: readonly [Rectangle, ...Rectangle[]],
): Placement {
  const saved = readSaved(file)
  const [best] = saved ? workAreas.toSorted((a, b) => overlap(saved, b) - overlap(saved, a)) : []
  const isOnScreen = saved && best && overlap(saved, best) > 0
  const area = isOnScreen ? best : workAreas[0]
  const width = clamp((saved ?? USUAL).width, SMALLEST.width, area.width)
  const height = clamp((saved ?? USUAL).height, SMALLEST.height, area.height)
  const [spareX, spareY] = [area.width - width, area.height - height]
  return {
    x: area.x + (isOnScreen ? clamp(saved.x - area.x, 0, spareX) : Math.floor(spareX / 2)),
    y: area.y + (isOnScreen ? clamp(saved.y - area.y, 0, spareY) : Math.floor(spareY / 2)),
    width,
    height,
    maximized: saved?.maximized === true,
  }
}

export function writePlacement(file: string, placement: Placement): void {
  try {
    writeWholeUnsynced(file, JSON.stringify(placement))
  } catch {
    // The player hears of a failing disk from the game's own saves.
  }
}

/** A file that is missing or damaged costs only the window's place, so nobody is told. */
function readSaved(file: string): Placement | null {
  try {
    const saved: Placement = JSON.parse(readFileSync(file, 'utf8'))
    return [saved.x, saved.y, saved.width, saved.height].every(Number.isInteger) ? saved : null
  } catch {
    return null
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(across, 0) * Math.max(down, 0)
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most)
