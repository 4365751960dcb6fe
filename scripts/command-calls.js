// Makes a typed function of each variant of the Rust enums that list the commands.

import ts from 'typescript';

/** Each function that is made, with its enum of commands and the enum of their replies. */
const SETS = [
  { name: 'appCommands', commands: 'Command', replies: '' },
  { name: 'storageCommands', commands: 'StorageCommand', replies: 'StorageReply' },
  { name: 'windowCommands', commands: 'WindowCommand', replies: 'WindowReply' },
];

/**
 * The variants of an enum that is tagged with `call`: by that tag, each one's other fields and types.
 * @param {ts.TypeAliasDeclaration | undefined} alias
 * @returns {Map<string, [string, string][]>}
 */
function variantsOf(alias) {
  /** @type {readonly ts.TypeNode[]} */
  const union = alias && ts.isUnionTypeNode(alias.type) ? alias.type.types : [];
  return new Map(
    union.filter(ts.isTypeLiteralNode).map((variant) => {
      const [tag, ...fields] = variant.members.filter(ts.isPropertySignature);
      return [
        JSON.parse(tag?.type?.getText() ?? ''),
        fields.map(({ name, type }) => [name.getText().replaceAll('"', ''), type?.getText() ?? '']),
      ];
    }),
  );
}

/**
 * @param {string} types the source of `ui/src/bindings/index.ts`
 * @returns {string} the source of `ui/src/bindings/commands.ts`
 */
export function commandCalls(types) {
  const source = ts.createSourceFile('index.ts', types, ts.ScriptTarget.Latest, true);
  const aliases = source.statements.filter(ts.isTypeAliasDeclaration);
  /** @param {string} name */
  const variants = (name) => variantsOf(aliases.find((alias) => alias.name.text === name));

  const sets = SETS.map(({ name, commands, replies }) => {
    const replyOf = variants(replies);
    const calls = [...variants(commands)].map(([command, fields]) => {
      const method = command.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      const parameters = fields.map((field) => field.join(': ')).join(', ');
      const args = fields.length > 0 ? `, { ${fields.map(([field]) => field).join(', ')} }` : '';
      const reply = replyOf.get(command)?.[0]?.[1] ?? 'void';
      return `  ${method}: (${parameters}) => call<${reply}>('${command}'${args}),`;
    });
    return `export const ${name} = (call: Call) => ({\n${calls.join('\n')}\n});`;
  });
  const words = new Set(sets.join().match(/\w+/g));
  const used = aliases.map((alias) => alias.name.text).filter((name) => words.has(name));
  return [
    `import type { ${used.join(', ')} } from '.';`,
    'export type Call = <Reply>(command: string, args?: Record<string, unknown>) => Promise<Reply>;',
    ...sets,
  ].join('\n\n');
}
