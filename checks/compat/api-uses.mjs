import ts from 'typescript';

const { QuestionQuestionToken, AmpersandAmpersandToken } = ts.SyntaxKind;

/** Whether the code goes on without this value: it is followed by `?.`, `??` or `&&`. */
function isGuarded(node) {
  const { parent } = node;
  if (parent.questionDotToken) return parent.expression === node;
  const operator = parent.left === node && parent.operatorToken.kind;
  return [QuestionQuestionToken, AmpersandAmpersandToken].includes(operator);
}

/** MDN's name for one of TypeScript's own interfaces. */
const mdnName = (name) =>
  name.replace(/^Readonly|Constructor$/, '').replace(/^(Uint|Int|Float)\d+\w*Array$/, 'TypedArray');

/**
 * The browser's and the language's APIs that some source files use with no guard, each with its entry
 * in MDN's data. It reads the source, since only types tell whose `at` or `union` a call means.
 */
export function apiUses(files, options, { api, javascript: { builtins } }) {
  const program = ts.createProgram(files, { ...options, lib: ['lib.esnext.full.d.ts'] });
  const checker = program.getTypeChecker();
  const globals = { ...api.Window, ...api, ...builtins };
  const owners = { ...builtins.Intl, ...globals, Window: globals, globalThis: globals };
  const uses = [];

  function namesOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const apparent = checker.getApparentType(type);
    const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
    return [mdnName(apparent.symbol?.name ?? ''), ...bases.flatMap(namesOf)];
  }

  function useMember(object, member) {
    // A class of the DOM has a type with no name, so its statics go by the name in the code.
    const names = [...namesOf(checker.getTypeAtLocation(object)), object.getText()];
    for (const owner of names.filter((name) => Object.hasOwn(owners, name))) {
      const feature = owners[owner][member] ?? owners[owner][`${member}_static`];
      uses.push({ name: `${owner}.${member}`, feature });
    }
  }

  function isBuiltIn(identifier) {
    const declaration = checker.getSymbolAtLocation(identifier)?.valueDeclaration;
    return declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  function visit(node) {
    if (ts.isTypeNode(node)) return;
    if (ts.isPropertyAccessExpression(node)) {
      // What follows a guard, as `isActive` does in `userActivation?.isActive`, comes with its owner.
      const isOwnerOptional =
        node.questionDotToken && ts.isPropertyAccessExpression(node.expression);
      if (!isGuarded(node) && !isOwnerOptional) useMember(node.expression, node.name.text);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      if (!node.initializer) useMember(node.parent, (node.propertyName ?? node.name).getText());
    } else if (ts.isIdentifier(node) && node.parent.name !== node) {
      if (isBuiltIn(node) && !isGuarded(node))
        uses.push({ name: node.text, feature: globals[node.text] });
    }
    ts.forEachChild(node, visit);
  }

  for (const file of files) visit(program.getSourceFile(file));
  return uses;
}
