import { monaco } from './monaco.ts';

/** Offers a schema's fields and values in YAML editors, until the result is called. */
export function completeYaml(schema: object): () => void {
  const { Property, Value } = monaco.languages.CompletionItemKind;
  const provider = monaco.languages.registerCompletionItemProvider('yaml', {
    async provideCompletionItems(model, position) {
      const { startColumn, endColumn } =
        model.getWordAtPosition(position) ?? model.getWordUntilPosition(position);
      const range = new monaco.Range(
        position.lineNumber,
        startColumn,
        position.lineNumber,
        endColumn,
      );
      const text = model.getValue();
      const before = text.slice(0, model.getOffsetAt(range.getStartPosition()));
      const after = text.slice(model.getOffsetAt(range.getEndPosition()));
      const { suggestions } = await import('./yaml-suggestions.ts');
      return {
        suggestions: suggestions(schema, before, after).map(
          ({ text: label, isField, description }) => ({
            label,
            range,
            documentation: description,
            kind: isField ? Property : Value,
            insertText: isField && !after.startsWith(':') ? `${label}: ` : label,
          }),
        ),
      };
    },
  });
  return () => provider.dispose();
}
