// What our scripts use of Temml.
declare const temml: {
  definePreamble(tex: string): Record<string, unknown>;
  __renderToMathMLTree(tex: string, options: object): MathNode;
};

// An element or a text node. Each has only its own fields.
interface MathNode {
  type: string;
  attributes: Record<string, string>;
  classes: string[];
  style: Record<string, string>;
  children: MathNode[];
  label: string;
  text: string;
  toMarkup(): string;
}

interface Token {
  text: string;
  loc?: object;
  treatAsRelax?: boolean;
}

type TokenClass = new (text: string, loc: object) => Token;

interface Lexer {
  input: string;
  tokenRegex: RegExp;
  lex(): Token;
}

interface Parser {
  mode: string;
  nextToken: Token | null;
  fetch(): Token;
  parseGroup(name: string, breakOn?: string): { type: string };
}

interface Expander {
  stack: Token[];
  lexer: Lexer;
  macros: Record<"current" | "builtins", Record<string, unknown>>;
  popToken(): Token;
  expandNextToken(): Token;
  consumeArgs(count: number): Token[][];
}
