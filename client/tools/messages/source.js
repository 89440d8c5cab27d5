// Finds the calls of `t` and `rich` in the source.
import ts from "typescript";

const FUNCTIONS = ["t", "rich"];

/**
 * Each call's `message`, `context` and the names of its `values`, with where the `call` and the
 * `literal` lie in the text. Throws for a call that cannot be read without running it.
 */
export function callsIn(path, text) {
  if (!/\/words"/.test(text)) return [];
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const calls = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && FUNCTIONS.includes(node.expression.getText())) {
      calls.push(read(node, file));
    }
    ts.forEachChild(node, visit);
  })(file);
  return calls;
}

function read(call, file) {
  const place = `${file.fileName}:${file.getLineAndCharacterOfPosition(call.getStart()).line + 1}`;
  const [literal, object] = call.arguments;
  const properties = object ? object.properties : [];
  const note = properties?.find(({ name }) => name?.text === "context");
  const literals = note ? [literal, note.initializer] : [literal];
  if (!literals.every((node) => node && ts.isStringLiteralLike(node))) {
    throw new Error(`${place}: write the message and its context as plain strings`);
  }
  if (!properties?.every(({ name }) => name?.text)) {
    throw new Error(`${place}: write the values out, as { name, count }`);
  }
  const span = (node) => [node.getStart(), node.getEnd()];
  return {
    place,
    rich: call.expression.getText() === "rich",
    message: literal.text,
    context: note?.initializer.text,
    values: properties.filter((each) => each !== note).map(({ name }) => name.text),
    spans: { call: span(call), literal: span(literal), context: note && span(note) },
  };
}
