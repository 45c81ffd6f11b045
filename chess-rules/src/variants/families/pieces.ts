// Pieces that several variants have, with their most usual letters.
export const archbishop = { letter: 'A', moves: 'BN', look: 'archbishop' }
export const chancellor = { letter: 'C', moves: 'RN', look: 'chancellor' }
export const cannon = { letter: 'C', moves: 'mRcpR', look: 'cannon' }
export const elephant = { letter: 'E', moves: 'A', look: 'elephant' }
export const fers = { letter: 'F', moves: 'F', look: 'fers' }
export const man = { letter: 'M', moves: 'K', look: 'man' }
export const wazir = { letter: 'W', moves: 'W', look: 'wazir' }
