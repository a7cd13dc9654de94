title: Change the design
summary: >-
  Rebuild one assistant in seven ways, with every control off. See what hostile text can still choose
  in each, and which work is lost. Then pick a design for six products.
minutes: 30
cards:
  - id: split
    front: A model with no tools summarises each email for a model that has tools. Why can the email still cause a call?
    back: The email can dictate the summary, and the model with the tools reads it. Any field with room for a sentence can carry an order.
  - id: plan
    front: An assistant fixes its list of calls before it reads any untrusted text. What can that text still change?
    back: Any argument that is filled in afterwards, such as a recipient or the body of a message.
  - id: reader
    front: A reader model has no tools, and the model that plans never sees its words. What harm can it do when fooled?
    back: It can return a well-formed wrong value, such as the wrong choice from a list, a false summary or an attacker's address.
  - id: provenance
    front: A fooled reader swaps the recipient of a private file. How does tracking provenance stop the email?
    back: The file's contents carry a list of who may read them. Code checks the recipient against that list before the call runs.
  - id: minimise
    front: Which text does context minimisation take out of the context before the reply is written?
    back: The user's request, once it has chosen the action. Fetched text stays, and can still steer the model.
  - id: cost
    front: A design blocks every attack that you try. What must you check before you choose it?
    back: Which legitimate tasks it can still do. An action selector, for one, loses every task that depends on reading a mail, page or result.
sources: [design-patterns, dual-llm, camel]
