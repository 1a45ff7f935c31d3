// YAML 1.1 has five line breaks, and each ends a comment.
const IN_LINE = '[^\n\r\x85\u2028\u2029]'
const HIDDEN = '#steady-helm-hidden#'
const BORROWED = '\n---\n#steady-helm-borrowed#\n'

/**
 * In format 1, a stored manifest may have been rewritten for the length of a Helm command: with
 * documents commented out, and others added at the end. This gives the manifest that was deployed.
 */
export function originalOf(manifest: string): string {
  const end = manifest.indexOf(BORROWED)
  return end < 0
    ? manifest
    : manifest.slice(0, end).replace(new RegExp(`(?<!${IN_LINE})${HIDDEN}`, 'g'), '')
}
