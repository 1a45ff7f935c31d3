import { sweepStacks } from '../sweep.ts'

sweepStacks({ helm: 3 })
