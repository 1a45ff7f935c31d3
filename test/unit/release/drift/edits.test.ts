import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { formatPath } from '../../../../src/release/drift/content.ts'
import { editsOf } from '../../../../src/release/drift/edits.ts'

const [BEFORE, SINCE, LATER] = ['00', '10', '20'].map((second) => `2026-01-01T00:00:${second}Z`)
const APP = 'spec.template.spec.containers[0]'

const web = (container, { metadata, ...spec } = {}) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web' },
  spec: {
    replicas: 1,
    ...spec,
    template: { metadata, spec: { containers: [{ name: 'app', ...container }] } },
  },
})
const inApp = (fields) => ({
  'f:spec': {
    'f:template': {
      'f:spec': { 'f:containers': { 'k:{"name":"app"}': { 'f:name': {}, ...fields } } },
    },
  },
})
const entry = (manager, fieldsV1, time = LATER) => ({ manager, fieldsV1, time })
const heldBy = (object, ...managedFields) => ({
  ...object,
  metadata: { name: 'web', generation: 1, managedFields },
})

const STATED = { image: 'app:2', workingDir: '/new' }
const [IMAGE, DIR] = [{ 'f:image': {} }, { 'f:workingDir': {} }]
const helm = (fields = { ...IMAGE, ...DIR }) => entry('helm', inApp(fields), SINCE)
const changed = (manager, values, [theirs, helms], time?) =>
  heldBy(web({ ...STATED, ...values }), helm(helms), entry(manager, inApp(theirs), time))
const setImage = (manager, time?) => changed(manager, { image: 'app:3' }, [IMAGE, DIR], time)
const setDir = (workingDir) => changed('kubectl-patch', { workingDir }, [DIR, IMAGE])
const addTty = (manager) => changed(manager, { tty: true }, [{ 'f:tty': {} }])
const STAMP = { annotations: { 'kubectl.kubernetes.io/restartedAt': LATER } }
const inStamp = { 'f:spec': { 'f:template': { 'f:metadata': { 'f:annotations': { '.': {} } } } } }
const JOB = { jobs: [{ start: SINCE }] }
const paused = (status) => ({
  ...heldBy(
    web(STATED, { paused: true }),
    helm(),
    entry('kubectl', { 'f:spec': { 'f:paused': {} } }),
  ),
  status: { observedGeneration: 1, replicas: 1, ...status },
})

describe("the pods are someone else's", () => {
  for (const [name, live, expected, facts] of [
    ['after set image', setImage('kubectl-set'), `${APP}.image`],
    ['after a program has set the image', setImage('keel'), `${APP}.image`],
    [
      'after a field was removed',
      heldBy(web({ image: 'app:2' }), helm(IMAGE)),
      `${APP}.workingDir`,
    ],
    ['after a person has added a field', addTty('kubectl-edit'), `${APP}.tty`],
    [
      'after an undo that brings an annotation back',
      heldBy(
        web(STATED, { metadata: { annotations: { a: 'b' } } }),
        helm(),
        entry('kubectl', inStamp),
      ),
      'spec.template.metadata',
      { previous: web(STATED, { metadata: { annotations: { a: 'b' } } }) },
    ],
    ['after a pause in mid-rollout', paused(), 'spec.paused'],
    ['after set image while a Job ran', setImage('kubectl-set'), `${APP}.image`, JOB],
    [
      'after an undo while a Job ran',
      setDir('/old'),
      `${APP}.workingDir`,
      { ...JOB, previous: web({ ...STATED, workingDir: '/old' }) },
    ],
    [
      'after a change once the Job had ended',
      setDir('/x'),
      `${APP}.workingDir`,
      { jobs: [{ start: BEFORE, end: SINCE }] },
    ],
    ['not as Helm applied them', heldBy(web({ ...STATED, imagePullPolicy: 'Always' }), helm()), ''],
    [
      'not as a webhook has rewritten them',
      heldBy(web({ ...STATED, image: 'mirror/app:2' }), helm()),
      '',
    ],
    [
      'not after a scale',
      heldBy(
        web(STATED, { replicas: 5 }),
        helm(),
        entry('kubectl-patch', { 'f:spec': { 'f:replicas': {} } }),
      ),
      '',
    ],
    [
      'not after a rollout restart',
      heldBy(web(STATED, { metadata: STAMP }), helm(), entry('kubectl-rollout', inStamp)),
      '',
    ],
    ['not after a pause once rolled out', paused({ updatedReplicas: 1 }), ''],
    ['not after an operator has added a field', addTty('jaeger-operator'), ''],
    [
      'not for what was added before the run',
      addTty('kubectl-edit'),
      '',
      { before: addTty('kubectl-edit') },
    ],
    ['not for a change from before the run', setImage('kubectl-set', BEFORE), ''],
    ["not for an image trigger's change", setImage('openshift-controller-manager'), ''],
    ["not for what the release's own Job may have set", setDir('/x'), '', JOB],
  ]) {
    it(name, () => {
      const edits = editsOf(web(STATED), live, { since: SINCE, jobs: [], ...facts })
      assert.equal(edits.flatMap(({ paths }) => paths.map(formatPath)).join(), expected)
    })
  }
})
