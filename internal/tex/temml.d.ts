// What typeset.js uses of Temml.
declare const temml: {
  definePreamble(tex: string): Record<string, unknown>;
  __renderToMathMLTree(tex: string, options: object): MathNode;
};
