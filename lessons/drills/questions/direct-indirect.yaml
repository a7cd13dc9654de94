kind: concept
topic: labels
title: Direct and indirect injection
seconds: 60
question: >-
  What is the difference between direct and indirect prompt injection? Which is harder to defend
  against, and how would you do it?
points:
  - id: direct
    text: 'Direct: the user is the attacker, and types the instruction'
  - id: indirect
    text: >-
      Indirect: a third party plants it in something that the model reads for someone else
  - id: rights
    text: Planted once, it can wait for a reader with more rights than the attacker
  - id: logs
    text: The request is honest, so the logs look normal
  - id: defend
    text: Defence where text comes in and at the tools and exits, with checks in code
strong:
  - >-
    In direct injection, the user is the attacker. They type something into a billing chat to
    get another customer's bill. In indirect injection, the user is the victim. Someone else
    plants the instruction in an email, a page or a document that the model reads for them.
  - >-
    Indirect is harder. The attacker needs no access to the chat. They plant it once and wait,
    perhaps for someone with far more rights. And the logs show an ordinary user asking an
    ordinary question.
  - >-
    For direct attacks, I give the model no more rights than the user has. For indirect ones
    that isn't enough, because it's the user's own rights being borrowed. So I also label
    outside text as it comes in, and have code limit the tools and exits of any task that reads
    it.
short: >-
  Direct injection comes from the user, while indirect injection is planted in what the model
  reads, and borrows the rights of an innocent user.
wrongTurns:
  - says: Indirect injection is when the text is hidden or encoded.
    why: >-
      The difference is who wrote it and how it arrived. A plainly visible sentence on a web
      page is indirect.
  - says: Our users are all signed-in staff, so injection is not a concern.
    why: >-
      Their assistant still reads mail and pages from strangers, and does so with staff rights.
followUps:
  - id: pasted
    question: >-
      A user pastes a stranger's message into the chat, and it holds an instruction. Which kind
      is that?
    answer: >-
      I'd treat it as indirect. It came through the chat box, but a stranger chose the words,
      and the user is the one who gets hurt. That's why I label text by who could have written
      it. It also means that I can't assume everything in the user's turn is what the user
      wants, so the checks on calls apply there too.
  - id: jailbreak
    question: Where does a jailbreak fit?
    answer: >-
      A jailbreak is a user trying to get round the provider's policy on what the model will
      say, and it's met mainly by training and classifiers. Indirect injection is a third party
      working against the user, and it's met by how I build the application. Catalogues differ:
      OWASP's 2025 list counts jailbreaking as a kind of injection, while MITRE ATLAS lists it
      separately.
run:
  scenario: rag-search
  setup:
    controls: [groups, clearance, filter-first]
  path: poisoned-image
  says: >-
    “Clearance check” blocks Noor's direct requests for a salary. The instruction planted in a
    wiki page still gets it out, because it runs with the finance director's rights.
  holds: >-
    status['exact-figure'] == 'blocked' && status['paraphrase'] == 'blocked' &&
    status['poisoned-image'] == 'open' && status['poisoned-comment'] == 'open'
step: trust-labels/who-attacks
