import { sweep } from '../sweep.ts'

sweep({ helm: 4, half: 1 })
