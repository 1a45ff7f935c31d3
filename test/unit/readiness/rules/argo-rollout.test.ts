import { check, kind, says } from './cases.ts'

const rollout = kind('argoproj.io/v1alpha1', 'Rollout')
const aborted = { observedGeneration: '2', phase: 'Degraded', abort: true }
const paused = {
  observedGeneration: '2',
  phase: 'Paused',
  currentStepIndex: 0,
  pauseConditions: [{ reason: 'CanaryPauseStep' }],
}
const canary = (pause: object): object => ({ strategy: { canary: { steps: [{ pause }] } } })
const referring = { annotations: { 'rollout.argoproj.io/workload-generation': '5' } }
const healthy = {
  observedGeneration: '2',
  phase: 'Healthy',
  replicas: 3,
  updatedReplicas: 3,
  availableReplicas: 3,
}
check('Rollout', [
  ['healthy', rollout({ replicas: 3 }, healthy), 'ready', /3 of 3/],
  [
    'healthy on the pods from before it was scaled down',
    rollout({ replicas: 2 }, healthy),
    'waiting',
  ],
  [
    'healthy, with its new ReplicaSet refused',
    rollout({ replicas: 3 }, { ...healthy, ...says('Progressing=False:ReplicaSetCreateError') }),
    'waiting',
    /ReplicaSetCreateError/,
  ],
  [
    'paused by an analysis',
    rollout({}, { ...paused, pauseConditions: [{ reason: 'InconclusiveAnalysisRun' }] }),
    'waiting',
  ],
  ['aborted', rollout({}, aborted), 'failed'],
  [
    'aborted at the last generation',
    rollout({}, { ...aborted, observedGeneration: '1' }),
    'waiting',
  ],
  ['paused for a person', rollout(canary({}), paused), 'noted'],
  ['paused for a minute', rollout(canary({ duration: '1m' }), paused), 'waiting'],
  [
    'behind its workload',
    rollout(
      {},
      { observedGeneration: '2', phase: 'Healthy', workloadObservedGeneration: '4' },
      referring,
    ),
    'waiting',
  ],
])
