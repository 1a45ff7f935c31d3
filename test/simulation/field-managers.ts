// An object's managedFields: who last wrote each field. An apply never conflicts with them.

const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)

function partsOf(value) {
  if (isMap(value)) return Object.entries(value).map(([key, part]) => [`f:${key}`, part])
  const isKeyed = Array.isArray(value) && value.every((item) => item?.name)
  return isKeyed ? value.map((item) => [`k:${JSON.stringify({ name: item.name })}`, item]) : []
}

/** The text of each field's value, by its path. A line break parts the steps of a path. */
function fieldsOf({ metadata, spec, data } = {}) {
  const fields = new Map()
  const visit = (value, path) => {
    const parts = partsOf(value)
    if (parts.length === 0 && value !== undefined) fields.set(path, JSON.stringify(value))
    for (const [step, part] of parts) visit(part, `${path}\n${step}`)
  }
  visit({ labels: metadata?.labels, annotations: metadata?.annotations }, 'f:metadata')
  visit(spec, 'f:spec')
  visit(data, 'f:data')
  return fields
}

function pathsIn(tree) {
  return Object.entries(tree).flatMap(([step, inner]) => {
    const paths = pathsIn(inner)
    return paths.length === 0 ? [step] : paths.map((path) => `${step}\n${path}`)
  })
}

function treeOf(paths) {
  const tree = {}
  for (const path of paths) {
    let node = tree
    for (const step of path.split('\n')) node = node[step] ??= {}
  }
  return tree
}

/** The entries of an object that is being written. `writer` is `{ manager, operation, time }`. */
export function managedFieldsOf(object, before, writer) {
  const entries = object.metadata.managedFields ?? before?.metadata.managedFields ?? []
  const [fields, earlier] = [fieldsOf(object), fieldsOf(before)]
  const changed = [...fields.keys()].filter((path) => fields.get(path) !== earlier.get(path))
  if (changed.length === 0 && fields.size === earlier.size) return entries
  const isWriter = ({ manager, operation }) =>
    manager === writer.manager && operation === writer.operation
  const keptBy = (entry) =>
    pathsIn(entry?.fieldsV1 ?? {}).filter((path) => fields.has(path) && !changed.includes(path))
  return [
    ...entries
      .filter((entry) => !isWriter(entry))
      .map((entry) => ({ ...entry, fieldsV1: treeOf(keptBy(entry)) })),
    { ...writer, fieldsV1: treeOf([...keptBy(entries.find(isWriter)), ...changed]) },
  ].filter(({ fieldsV1 }) => Object.keys(fieldsV1).length > 0)
}
