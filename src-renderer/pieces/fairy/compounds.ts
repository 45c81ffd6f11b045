// These follow Cburnett's shapes or show parts of them, so as pictures they are under CC BY-SA 3.0.
import { BANDS, circle, PLINTH, type Drawing } from './drawing'

/** A horse's face, smaller than the knight's: from the throat, round the muzzle, to the brow. */
const FACE =
  'C18.3 20.2 15.3 21.3 13.3 22.7C12 23.6 11.8 25.3 10.2 25.1L10.5 23.2L9 24.5C7.2 24.7 5.7 23.6 6 21.3C6.2 19.8 9.3 15.2 10.8 12.8Q12.2 11.3 12.4 10'
const NEAR_EAR = 'Q11.6 8.6 12.1 6.5Q13.8 6.8 14.8 9'
const EARS = `${NEAR_EAR}H16.3Q17 7 18.5 6.3Q19.4 7.3 19.3 9`
const EYE_AND_NOSTRIL = `M14.5 12.4C15.6 13.2 14 16 12.6 15.6C11.6 14.8 13.1 12 14.5 12.4Z${circle(8.5, 21.2, 1)}`

export const COMPOUNDS = {
  archbishop: [
    { of: 'bishop', below: 29.8 },
    { body: circle(22.4, 4.9, 2) },
    {
      body: `M13.8 29.3C13.6 25.5 19.5 24 19.5 17.5${FACE}${NEAR_EAR}L16.6 11.6Q19 8.6 22.4 6.9C32.5 13 33.5 22 25.5 24.3Q27.6 26.3 27 29.3C24 31.3 16.8 31.3 13.8 29.3Z`,
      lines: 'M24.4 13.4V19.4M21.9 16.2H26.9M17.3 24.3H25.5M14.5 27.4H27',
      spots: EYE_AND_NOSTRIL,
    },
  ],
  chancellor: [
    {
      body: `M15 26C17 23.6 19.5 22 19.5 17.5${FACE}H28C29.8 14 29.8 21 29.3 26L30.6 28H14Z`,
      spots: EYE_AND_NOSTRIL,
      sheen: 'M26.7 12.6Q28 17 27.5 24',
      transform: 'translate(-.5 1.6)',
    },
    {
      body: 'M12.3 11.6L9.8 9.2V4.8H13.4V6.8H17.7V4.8H21.7V6.8H26V4.8H29.6V9.2L27.3 11.6Z',
      lines: 'M9.8 9.2H29.6',
      sheen: 'M13 11.6H26.6',
    },
    { of: 'rook', below: 27.2, transform: 'translate(1.6 .6)' },
  ],
  amazon: [
    { body: 'M16 12L21.4 5.6L22.8 11L29 7.8L27.4 14.8L33.8 14.4L29 20.6L34 22.6L27 27Z' },
    {
      body:
        circle(21.8, 4.9, 1.6) +
        circle(29.6, 7.1, 1.6) +
        circle(34.6, 14, 1.6) +
        circle(35, 22.8, 1.6),
    },
    {
      body: `M14.5 28C16 24.5 19.5 23 19.5 17.5${FACE}${EARS}C25 11 28 18 28.6 28Z`,
      spots: EYE_AND_NOSTRIL,
      sheen: 'M20.2 9.6C25 12 27.6 18 28.3 25',
      transform: 'translate(-2 -.4)',
    },
    {
      body: 'M10.6 27Q20 25 29.4 27Q28.2 29 29.2 30.6Q31.4 33.4 30 34.5Q20 36 10 34.5Q8.6 33.4 10.8 30.6Q11.8 29 10.6 27Z',
      lines: 'M11 30.4Q20 28.8 29 30.4',
      sheen: 'M12.4 27Q20 25.6 27.6 27M11.4 33.2Q20 34.2 28.6 33.2',
    },
  ],
  centaur: [
    {
      body: 'M22 18C23 13.6 33.2 12.6 33.6 19.6Q33.6 25 29.4 31H22Z',
      sheen: 'M27.6 16.4C33.4 15 33 22 29.4 27.6',
    },
    { body: circle(27.8, 10.2, 4.1) },
    {
      body: `M13.6 31.4C14 26 19.5 24 19.5 17.5${FACE}${EARS}C25 11 28.8 19 28.4 31.4Z`,
      spots: EYE_AND_NOSTRIL,
      sheen: 'M19.6 10.2C24.4 12.4 28 19 28 30.6',
      transform: 'translate(-1.2 -.4)',
    },
    // Not the bands, which at a glance would make it the royal knight.
    { ...PLINTH, transform: 'translate(1)' },
  ],
  'royal-knight': [
    {
      stems: 'M20.6 2.2V9M17.4 5H23.8',
      body: 'M20.6 20C16.6 14 16.9 8.8 20.6 8.8C24.3 8.8 24.6 14 20.6 20Z',
    },
    {
      body: 'M20.6 20C23 12.5 31.5 11 34.5 16C37 21 31.5 24.6 29 26.4H20.6Z',
      sheen: 'M22 20.5C24.4 14.3 30.7 13.2 33.1 16.8C34.7 20 31 23.2 28.4 24.9',
    },
    {
      body: `M14.5 26C17 24 19 21 19.5 17.5${FACE}${NEAR_EAR}C20.5 9 23.4 13 23.4 19V26Z`,
      spots: EYE_AND_NOSTRIL,
      sheen: 'M16.6 10.6C21 11.4 23 15 23 22.6',
      transform: 'translate(-2.6 1)',
    },
    BANDS,
  ],
  nightrider: [
    {
      body: `M12 36L12.4 10${EARS}C27 10 29.5 20 29 36Z`,
      sheen: 'M21 10.9C26 13 27.8 21 27.4 35',
      transform: 'translate(6.4 -2)',
    },
    {
      body: `M11.5 31.5C11.5 25.5 19.5 25 19.5 17.5${FACE}${EARS}C27 10 30 18 29.6 31.5Z`,
      spots: EYE_AND_NOSTRIL,
      sheen: 'M19.8 9C27 10 30 18 29.6 30.6',
      transform: 'translate(-2 2.5)',
    },
  ],
} satisfies Record<string, Drawing>
