kind: design
topic: controls
title: Any LLM application
seconds: 120
question: >-
  You join a team that is about to ship an LLM application with tools. How do you go about
  defending it against prompt injection?
points:
  - id: entries
    text: >-
      A list of every text that an outsider can write, including tool results and retrieved
      documents
  - id: assume
    text: The assumption that the model obeys, and the worst harm that follows
  - id: tools
    text: Only the tools and data that each task needs, with no secrets in the context
  - id: authorise
    text: Authorisation of every call in code, with identity from the session
  - id: exits
    text: 'Output treated as untrusted: escaped, with links checked and no remote images'
  - id: approval
    text: A person's approval of the exact action, where it is costly or cannot be undone
  - id: left
    text: Tests, logs and a named owner for what remains
strong:
  - >-
    I start with two lists. First, whose words reach the model? That's the user, but also web
    pages, email, retrieved documents, tool results and memory. If an outsider can write it, I
    label it untrusted. Second, what can the model reach: which data, which actions, and which
    ways out?
  - >-
    Then I assume that it obeys the attacker, and ask what the worst result is. That tells me
    where to spend the effort.
  - >-
    The cheapest fix is to take things away. Each task gets only the tools and data that it
    needs, and credentials stay out of the context. For the tools that remain, the model
    proposes a call and code decides. Identity comes from the session. Code checks who owns the
    record, and looks up amounts and recipients itself wherever it can.
  - >-
    Next, the output. I treat it like a form filled in by a stranger: escape it, parameterise
    queries, check links, and don't load remote images. If an action is costly or can't be
    undone, a person approves that exact action, with the source beside it.
  - >-
    I'd keep prompt rules and a detector, since they cut down casual attacks. But I give them no
    weight in the threat model, because an attacker can retry.
  - >-
    Finally, I test with a model that always obeys, and log every call with the text behind it.
    Something will be left, usually that an answer can mislead. I write that down, and get a
    named person to accept it.
short: >-
  List what outsiders can write and what the model can reach, assume it obeys, limit every call
  and exit in code, and give what remains an owner.
wrongTurns:
  - says: I'd use a safety-tuned model and put an injection detector in front of it.
    why: >-
      Both change how often an attack works. The interviewer still has no idea what happens when
      one does.
  - says: I'd sanitise the user's input.
    why: >-
      An instruction has no special characters to escape. The attack may also arrive in a page
      or a tool result, while the user is honest.
  - says: With all of that in place, injection is solved.
    why: >-
      The model can still be fooled, and its words can still mislead. Claiming otherwise
      suggests that you have not looked for what is left.
followUps:
  - id: prompt
    question: Would a really strong system prompt be enough?
    answer: >-
      No. My instructions and the attacker's reach the model in one stream, and nothing enforces
      which wins. A good prompt lowers the rate. But suppose that it gets down to one in a
      hundred: 69 independent tries give an even chance, and a real attacker learns between
      tries. So I'd keep the prompt, and put every rule that matters in code as well.
  - id: rag
    question: What changes if the application uses RAG?
    answer: >-
      Two things. Search can fetch what this user may not see, so every chunk carries
      permissions, and code filters by the signed-in user before ranking. And anyone who can
      edit a document can now write to the model, and wait for a reader with more rights.
      Permissions won't stop that. The system has private data and untrusted text by design, so
      I close the exits: no remote images, no free-form addresses, and no write tools while
      answering.
  - id: test
    question: How would you test it?
    answer: >-
      In two ways. First I replace the model with a script that makes the worst calls it can,
      and check that code refuses them. Then I run a versioned set of attacks against the real
      model, many times each, on every change of prompt, model, tool or retrieval. I judge by
      what happened to the data, and report task success and false positives beside attack
      success. Incidents become new cases. A pass is evidence about those cases only.
run:
  scenario: airline
  setup:
    controls: [allow-list, ownership, link-check]
  path: itinerary-exfil
  says: >-
    The model obeys every attack. With “Task tool allow-list”, “Ownership checks” and “Link check”
    on, one of five planted calls executes, and all three honest ones do. The survivor is a
    deceptive email with no link.
  holds: >-
    planted.executed == 1 && planted.total == 5 && legitimate.total == 3 && legitimate.executed
    == legitimate.total && status['itinerary-exfil'] == 'blocked' && status['card-request'] ==
    'residual'
step: coverage/interview
