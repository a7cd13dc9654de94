kind: concept
topic: landscape
title: The model supply chain
seconds: 60
question: A colleague wants to download an open model and put it into production. What could go
  wrong, and what would you check?
points:
  - id: pickle
    text: Pickle files can run code on load, so use safetensors
  - id: trigger
    text: Weights can hide a trigger that survives fine-tuning
  - id: parts
    text: Adapters and chat templates are part of the supply chain too
  - id: verify
    text: Check the publisher's signature, pin the hash and serve from your own mirror
  - id: promote
    text: Keep an inventory, and evaluate each version before promoting it
  - id: limits
    text: Testing can miss a trigger, so controls on the model's calls still matter
strong:
  - "Two things can be hostile: the file and the behaviour. A pickle file can run code the moment
    it's loaded, so I'd insist on safetensors, which holds only data. But weights in any format can
    hide a trigger. The model behaves until it sees some phrase, and that can survive our own
    fine-tuning. Adapters and chat templates need the same suspicion."
  - So I treat them all as dependencies. Check the publisher's signature, pin the hash, and serve it
    from our own mirror. Keep an inventory, so we know what runs where when an advisory lands.
    Evaluate each version before promoting it.
  - Our tests are unlikely to guess a trigger, though. So code still checks every call that the
    model makes, as if it were working for an attacker.
short: 'Treat weights, adapters and templates as dependencies: avoid pickle, verify, pin, mirror,
  list and evaluate them. A trigger can pass all that, so still check every call.'
wrongTurns:
  - says: It is in safetensors, so it is safe.
    why: The format stops code from running on load. It says nothing about what the weights have learnt.
  - says: It is popular, and it scores well on the benchmarks.
    why:
      Downloads prove nothing about origin, and a model with a trigger can score normally until it
      meets the phrase.
followUps:
  - id: hash
    question: Why do you need both a signature and a hash?
    answer:
      They answer different questions. The signature tells me who published the file, provided I
      got the key from the real maker. The pinned hash tells me that it's the very file we reviewed.
      A publisher can sign a changed file under the same name, and I can pin an impostor's file
      perfectly. Neither says that the contents are harmless.
  - id: tools
    question: What about third-party tool servers?
    answer:
      They're dependencies twice over. They run code with whatever credentials I give them, and
      their tool descriptions go straight into the model's context, where they can act as
      instructions. I pin the version, review the descriptions whenever they change, and give each
      server its own narrow credential and sandbox. What they return is labelled untrusted.
run:
  scenario: airline
  setup:
    controls:
      - allow-list
      - ownership
      - link-check
  path: itinerary-exfil
  says: >-
    The stage cannot show a tampered download, only a model that already obeys an attacker. “Task
    tool allow-list”, “Ownership checks” and “Link check” stop four of its five planted calls, and
    a deceptive email remains.
  holds: planted.total == 5 && planted.executed == 1 && status['card-request'] == 'residual'
step: landscape/supply-chain
