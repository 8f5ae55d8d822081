import { dirname, relative, resolve, sep } from 'node:path'
import { ROOT } from '../setup/tools.js'

const PURE = ['core', 'features', 'rules', 'views']

/**
 * What each layer may import, besides itself and `shared`. The shell and the entry points may import any but the renderer.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  shared: [],
  renderer: [],
  core: [],
  features: ['core'],
  rules: ['core', 'features'],
  views: ['core', 'features', 'rules'],
  import: ['core', 'features', 'rules'],
  table: PURE,
  script: [...PURE, 'table'],
  forecast: [...PURE, 'table'],
  store: [...PURE, 'table'],
  service: [...PURE, 'table', 'script', 'forecast', 'store', 'import'],
  lan: ['core', 'store', 'service'],
}

/** All that is reached in `rules` from other layers. A rule system itself is reached through the rulebook. */
const OPEN_RULES = /^(registry|tracks)\b/

/** @param {string} file */
function layerOf(file) {
  const [top = '', next = ''] = relative(ROOT, file).split(sep)
  return top === 'electron' ? next : top
}

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = layerOf(context.filename)
    /** @param {import('eslint').Rule.Node & { source?: { type: string, value?: unknown } | null }} node */
    function check(node) {
      const path = node.source?.type === 'Literal' ? String(node.source.value) : ''
      if (!path.startsWith('.')) return
      const file = resolve(dirname(context.filename), path)
      const to = layerOf(file)
      if (from === to || ['shared', 'resources', 'docs'].includes(to)) return
      if (!(MAY_IMPORT[from]?.includes(to) ?? to !== 'renderer'))
        context.report({ node, message: `Imports run one way: ${from} may not import ${to}.` })
      else if (
        to === 'rules' &&
        from in MAY_IMPORT &&
        from !== 'service' &&
        !OPEN_RULES.test(relative(resolve(ROOT, 'electron/rules'), file))
      )
        context.report({ node, message: `${from} names no rule system: add to core/engine/contributions.ts.` })
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check }
  },
}
