import Specificity from '@bramus/specificity';
import { match } from 'css-mediaquery';
import { compile } from 'css-select';
import { parse, type CssNode } from 'css-tree';
import type { Element } from 'domhandler';

/** The winning value of each property that is set on one element. */
export type Declared = Partial<Record<string, string>>;

interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

const SCREEN = { type: 'screen', width: '1000px', 'device-width': '1000px' };
const RAW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

const childrenOf = (node: CssNode | null): CssNode[] =>
  node && 'children' in node && node.children ? node.children.toArray() : [];
const rawText = (node: CssNode | null) => (node?.type === 'Raw' ? node.value : '');

function declarationsIn(block: CssNode): Declaration[] {
  return childrenOf(block).flatMap((node) =>
    node.type === 'Declaration'
      ? {
          property: node.property.toLowerCase(),
          value: rawText(node.value)
            .replace(/\/\*.*?\*\//gs, '')
            .trim()
            .toLowerCase(),
          important: node.important !== false,
        }
      : [],
  );
}

function rulesIn(node: CssNode | null): {
  matches: (element: Element) => boolean;
  weight: Specificity;
  declarations: Declaration[];
}[] {
  return childrenOf(node).flatMap((child) => {
    try {
      if (child.type === 'Atrule') {
        const applies =
          child.name.toLowerCase() !== 'media' || match(rawText(child.prelude), SCREEN);
        return applies ? rulesIn(child.block) : [];
      }
      if (child.type !== 'Rule') return [];
      return Specificity.calculate(rawText(child.prelude)).map((weight) => ({
        matches: compile(weight.selectorString()),
        weight,
        declarations: declarationsIn(child.block),
      }));
    } catch {
      // A browser, too, drops a rule whose selector or query it cannot read.
      return [];
    }
  });
}

/** Applies a page's own style sheets and `style` attributes, as on a laptop's screen. */
export function cascadeOf(sheets: readonly string[]): (element: Element) => Declared {
  const rules = sheets
    .flatMap((sheet) => rulesIn(parse(sheet, RAW)))
    .sort((a, b) => Specificity.compare(a.weight, b.weight));
  return (element) => {
    const declarations = [
      ...rules.flatMap((rule) => (rule.matches(element) ? rule.declarations : [])),
      ...declarationsIn(parse(element.attribs.style ?? '', { ...RAW, context: 'declarationList' })),
    ].sort((a, b) => Number(a.important) - Number(b.important));
    return Object.fromEntries(declarations.map(({ property, value }) => [property, value]));
  };
}
