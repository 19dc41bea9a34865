/** The nearest entry of this name in a tree of MDN's data. */
function search(tree, name) {
  const queue = [tree];
  for (const branch of queue) {
    if (branch[name]) return branch[name];
    for (const [key, child] of Object.entries(branch)) if (key !== '__compat') queue.push(child);
  }
}

/** The features that a stylesheet uses outside `@supports`, each with its entry in MDN's data. */
export function cssUses(text, { csstree, data: { css } }) {
  const uses = [];
  const use = (name, feature, prefixes) => uses.push({ name, feature, prefixes });

  csstree.walk(csstree.parse(text, { parseCustomProperty: true }), function ({ type, ...node }) {
    const { name, property } = node;
    if (type === 'Atrule' && name === 'supports') return this.skip;
    if (type === 'Atrule') use(`@${name}`, css['at-rules'][name]);
    if (type === 'Feature') use(`(${name})`, css['at-rules'].media[name]);
    if (type === 'NestingSelector') use('&', css.selectors.nesting);
    if (type.startsWith('Pseudo')) use(`:${name}`, css.selectors[name]);
    if (type === 'Dimension') use(node.unit, css.types.length[node.unit]);
    if (type === 'Declaration' && !property.startsWith('-')) {
      const prefixes = text.includes(`-webkit-${property}:`) ? ['-webkit-'] : [];
      use(property, css.properties[property], prefixes);
    }
    if (type === 'Identifier' && this.declaration && !this.declaration.property.startsWith('-')) {
      const owner = this.declaration.property;
      const prefixes = text.includes(`-webkit-${owner}:`) ? ['-webkit-'] : [];
      use(`${owner}: ${name}`, css.properties[owner]?.[name], prefixes);
    }
    if (type === 'Function') {
      const feature = search(css.types, name);
      use(`${name}()`, feature);
      if (node.children.first?.name === 'from') use(`${name}(from)`, feature.relative_syntax);
    }
  });
  return uses;
}
