import { setFlagsFromString } from 'node:v8'

/**
 * Keeps V8's space for new objects at the size that it has now. With thousands of objects it would
 * grow to 128 MB, nearly all garbage. A runner gives Node no flags, so this is set while running.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
}
