import { sweep } from '../sweep.ts'

sweep({ helm: 3, half: 1 })
