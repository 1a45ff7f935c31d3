import { setFlagsFromString } from 'node:v8'

// A short run never grows that far, and would only be slowed down.
const AFTER = 1200

/**
 * With thousands of objects, V8's space for new ones would grow to 128 MB, and its heap to four
 * times what is in use: nearly all garbage. A runner gives Node no flags, so these are set here.
 */
export function limitHeapGrowth(): void {
  setTimeout(() => {
    setFlagsFromString('--semi-space-growth-factor=1')
    setFlagsFromString('--heap-growing-percent=50')
  }, AFTER).unref()
}
