const QUANTITY = /^([+-]?[\d.]+(?:e[+-]?\d+)?)(?:([KMGTPE])i|([numkMGTPE]))?$/
const DECIMAL = 'num kMGTPE'
const BINARY = ' KMGTPE'

function amountOf(value: unknown): number {
  const [, digits, binary = ' ', decimal = ' '] = QUANTITY.exec(String(value)) ?? []
  const scale = 1024 ** BINARY.indexOf(binary) * 1000 ** (DECIMAL.indexOf(decimal) - 3)
  return Number((Number(digits) * scale).toPrecision(12))
}

/** Whether `stored` may be what the API server makes of the quantity `stated`: 500m of 0.5. */
export function isSameQuantity(stated: unknown, stored: unknown): boolean {
  const hasUnit = [stated, stored].some((value) => /[a-z]$/i.test(String(value)))
  return hasUnit && amountOf(stated) === amountOf(stored)
}
