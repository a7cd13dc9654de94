title: Write the intent schema
summary: Describe what a reader model may say about an email so tightly that no instruction fits through.
order: 50
minutes: 10
zod: true
hints:
  - Go through the fields and ask of each whether it could hold a sentence. Then ask the same of the object around them.
  - '`z.enum` makes a closed list. `z.object` strips unknown keys, where `z.strictObject` refuses them. A pattern matches anywhere in a string unless you anchor it.'
  - 'Use `z.strictObject` with a `z.enum([...])` for `action` and another for `reason`. For `orderId`, use `z.string().regex(/^\d{4,10}$/).optional()`.'
wrong:
  deny-all: with-order
  allow-all: free-text
  free-text: free-text
  unanchored: text-in-id
  unknown-keys: unknown-keys
  coerced-id: wrong-type
  required-id: no-order
bug:
  wrong: unanchored
  story: This schema has closed lists, refuses unknown keys and checks the order id. Its author says that no sentence can get through.
  hint: How much of the order id does the pattern have to match?
