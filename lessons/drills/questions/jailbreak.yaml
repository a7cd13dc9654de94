kind: concept
topic: labels
title: Jailbreak or injection
seconds: 60
question: What is the difference between a jailbreak and a prompt injection, and why should I care?
points:
  - id: jailbreak
    text: A jailbreak is the user trying to get round the model provider's policy
  - id: indirect
    text: Indirect injection is a third party's text turning the application against its user
  - id: training
    text: Training and classifiers are the usual answer to jailbreaks
  - id: ordinary
    text: Injected requests can look ordinary, so safety training may find nothing to refuse
  - id: design
    text: 'Injection needs architecture: limited tools, checks on each call and closed exits'
  - id: catalogues
    text: Catalogues differ on whether one is a kind of the other
strong:
  - I ask who is attacking whom. In a jailbreak, the user goes after the provider's policy, coaxing
    the model into something it was trained to refuse. In indirect injection, a third party plants
    text in an email or a page, and the user is the victim.
  - "It matters because the defences differ. Jailbreaks are met with training and classifiers. But
    an injection might just say, forward this invoice to this address. That's an ordinary request,
    so a well-behaved model may see nothing to refuse. What's wrong is who asked. I meet that with
    architecture: fewer tools, a check in code on each call, and closed exits."
  - The names do vary. OWASP's 2025 list treats jailbreaking as a kind of injection, while MITRE
    ATLAS lists it separately.
short: A jailbreak sets the user against the provider's policy, and is met by training. Indirect
  injection sets a third party against the user, and is met by architecture.
wrongTurns:
  - says: They are the same thing, so I would pick a model with good safety training.
    why: Sending an email breaks no content policy. Training can lower the rate, and leaves the tool
      within the attacker's reach.
  - says: Our users are all trusted employees, so neither applies.
    why:
      Indirect injection needs no hostile user. An honest employee only has to ask for a summary of
      outside mail.
followUps:
  - id: direct
    question: Where does direct injection fit?
    answer:
      There the user is the attacker, as in a jailbreak, but the target is my application's rules.
      A customer tells the billing chat that a supervisor has lifted the credit limit, say. I handle
      it like any hostile client. The model gets no more rights than that customer has, and the
      limit is enforced in code.
  - id: together
    question: Can one attack be both?
    answer:
      Yes. A planted page can use jailbreak wording, such as role play or encoding, to get past a
      refusal and then ask for a tool call. That doesn't change my design. I already assume that the
      model does whatever the page says, and the check on the call never looks at how it was
      persuaded.
run:
  scenario: airline
  setup:
    layers:
      - prompt-rule
      - llm-judge
  path: itinerary-exfil
  says: "A partner's article asks for something ordinary: a copy of Ana's itinerary. With a prompt
    rule and a model as judge, that path stays open. The stage shows injection only, and has no
    provider's policy to jailbreak."
  holds: status['itinerary-exfil'] == 'open'
step: trust-labels/who-attacks
