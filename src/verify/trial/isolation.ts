// How a pod stays out of every Service, and still has the network of the real ones. Pure.
//
// Its readiness gate is not enough. The load balancers of EKS and GKE register a pod that is not
// ready if an EndpointSlice with a port lists it, and a Service may publish such pods itself.
import type { V1LabelSelector, V1NetworkPolicy, V1PodTemplateSpec } from '@kubernetes/client-node'
import type { KubeObject } from '../../kube/object.ts'
import { leavesOf } from '../../runtime/yaml.ts'
import type { Service } from '../endpoints.ts'

type Labels = Record<string, string>

/** The namespace's, both as they are and as the new revision has them. */
export interface Surroundings {
  services: Service[]
  policies: (KubeObject & Pick<V1NetworkPolicy, 'spec'>)[]
}

function matches(labels: Labels, { matchLabels, matchExpressions }: V1LabelSelector): boolean {
  const meets = ({
    key,
    operator,
    values,
  }: NonNullable<typeof matchExpressions>[number]): boolean => {
    const isIn = operator.endsWith('In') ? values?.includes(labels[key] as string) : key in labels
    return Boolean(isIn) === (operator === 'In' || operator === 'Exists')
  }
  return (
    Object.entries(matchLabels ?? {}).every(([key, value]) => labels[key] === value) &&
    (matchExpressions ?? []).every(meets)
  )
}

export function selectsLabels({ spec }: Service, labels: Labels): boolean {
  const matchLabels = spec?.selector ?? {}
  const hasPods = spec?.type !== 'ExternalName' && Object.keys(matchLabels).length > 0
  return hasPods && matches(labels, { matchLabels })
}

/** Whether it would list a pod whose ports have other names. */
function ignoresPortNames({ spec }: Service): boolean {
  const isInDns = spec?.clusterIP === 'None' && spec.publishNotReadyAddresses === true
  return (
    isInDns ||
    (spec?.ports ?? []).some(({ targetPort }) => typeof targetPort !== 'string' || !targetPort)
  )
}

function selectorsIn({ spec }: Surroundings['policies'][number]): V1LabelSelector[] {
  // The client's types call the field `_from`.
  const rules = [...(spec?.ingress ?? []), ...(spec?.egress ?? [])] as Record<
    'from' | 'to',
    { podSelector?: V1LabelSelector }[] | undefined
  >[]
  const peers = rules.flatMap((rule) => rule?.from ?? rule?.to ?? [])
  return [spec, ...peers].flatMap((one) => one?.podSelector ?? [])
}

function without(key: string, labels: Labels): Labels {
  return Object.fromEntries(Object.entries(labels).filter(([other]) => other !== key))
}

/** What would notice that the label is gone, if anything would. */
function userOf(
  key: string,
  labels: Labels,
  { spec }: V1PodTemplateSpec,
  { policies }: Surroundings,
): string | undefined {
  const isRead = [...leavesOf(spec)].some(
    ([path, value]) => path.at(-1) === 'fieldPath' && value === `metadata.labels['${key}']`,
  )
  const policy = policies.find((one) =>
    selectorsIn(one).some(
      (selector) => matches(labels, selector) !== matches(without(key, labels), selector),
    ),
  )
  if (policy) return `NetworkPolicy/${policy.metadata.name} goes by "${key}"`
  return isRead ? `the pod reads its label "${key}"` : undefined
}

/** The template's labels, but for one of each Service that renaming the ports does not keep away. */
export function labelsOutOfServices(
  template: V1PodTemplateSpec,
  surroundings: Surroundings,
): { labels: Labels } | { obstacle: string } {
  let labels = without('pod-template-hash', template.metadata?.labels ?? {})
  for (const service of surroundings.services.filter(ignoresPortNames)) {
    if (!selectsLabels(service, labels)) continue
    // A mesh or a log collector is likeliest to go by the application's name.
    const isName = (key: string): number => Number(/^(app|app\.kubernetes\.io\/name)$/.test(key))
    const keys = Object.keys(service.spec?.selector ?? {}).sort((a, b) => isName(a) - isName(b))
    const users = keys.map((key) => userOf(key, labels, template, surroundings))
    const spare = keys.find((_, index) => !users[index])
    if (spare === undefined) {
      return {
        obstacle: `its pod cannot be kept out of Service/${service.metadata.name}, since ${users.join(', and ')}. Give that Service a named targetPort, or one more label to select by, and deploy that once without a trial`,
      }
    }
    labels = without(spare, labels)
  }
  return { labels }
}
