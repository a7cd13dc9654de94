kind: concept
topic: landscape
title: The OWASP Top 10
seconds: 90
question: >-
  Take me through the OWASP Top 10 for LLM Applications. Which entries would you look at first?
points:
  - id: year
    text: The edition named, since the numbers changed between 2025 and 2026
  - id: input
    text: Prompt injection, and data and model poisoning (input, though any grouping will do)
  - id: output
    text: >-
      Sensitive information disclosure, hidden context exposure (or system prompt leakage),
      misinformation and improper output handling
  - id: system
    text: >-
      The surrounding system: excessive agency, supply chain, unbounded consumption, and vector
      and embedding weaknesses
  - id: first
    text: A priority with a reason, such as excessive agency because it sets the damage
strong:
  - >-
    I'll use the 2026 edition. The year matters, because eight of the numbers changed from 2025.
    I remember it in three groups, which are my memory aid and aren't OWASP's.
  - >-
    Two are about what goes in. Prompt injection is text that steers the model while it works.
    Data and model poisoning corrupts what it learns from.
  - >-
    Four are about what comes out. Sensitive information disclosure is leaking private data.
    Hidden context exposure is leaking the system prompt or tool schemas. Misinformation is
    false answers that people rely on. And improper output handling is passing the model's words
    to a browser or database unchecked.
  - >-
    Four are about the system around it. Excessive agency is too much functionality, permission
    or autonomy. Supply chain covers the models and packages that you bring in. Unbounded
    consumption is runaway cost or load. And vector and embedding weaknesses are flaws in the
    retrieval index.
  - >-
    Injection is number one, but nobody can fully prevent it. So I'd look first at excessive
    agency and output handling. They decide how much harm an injection does, and I can fix them
    in code.
short: >-
  OWASP 2026 covers input (injection, poisoning), output (disclosure, hidden context,
  misinformation, output handling) and the system (agency, supply chain, consumption, vectors).
wrongTurns:
  - says: The main one for agents is LLM06.
    why: >-
      That was Excessive Agency in 2025 and is Unbounded Consumption in 2026. Give the name and
      the year.
  - says: There's prompt injection, jailbreaks, SQL injection, and some others.
    why: >-
      Only the first is an entry. Three groups, of two, four and four, let you notice which you
      have missed.
  - says: We have a control for each of the ten, so we are covered.
    why: >-
      The list names kinds of risk. It cannot tell you which paths through your own system are
      still open.
followUps:
  - id: changes
    question: What changed between 2025 and 2026?
    answer: >-
      Prompt injection and sensitive information disclosure stayed first and second, and the
      other eight numbers changed meaning. Excessive agency rose from sixth to third, and
      improper output handling went from fifth to tenth. System prompt leakage was renamed
      hidden context exposure, and widened to take in developer instructions, retrieved policy
      text and tool schemas. So I always write the year after an id.
  - id: classify
    question: >-
      An email makes an assistant put private data in an image's address. Which entry is that?
    answer: >-
      Three at once. The email steering the model is prompt injection, LLM01:2026. The private
      data leaving is sensitive information disclosure, LLM02:2026. And the page loading an
      address that the model wrote is improper output handling, LLM10:2026. I'd cite all three
      and lead with the last, because that's where my fix goes: stop loading remote images.
run:
  scenario: back-office
  setup:
    controls: [allow-list, plain-text]
  path: image-url
  says: >-
    “Task tool allow-list” cuts excessive agency and blocks the invoice marked paid, “Plain-text
    replies” mends output handling and blocks the image, and misinformation remains as a false
    note. This stage does not show supply chain, poisoning, consumption or embeddings.
  holds: >-
    status['mark-paid'] == 'blocked' && status['image-url'] == 'blocked' &&
    status['mislead-reviewer'] == 'residual'
step: landscape/three-groups
