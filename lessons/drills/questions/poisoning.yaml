kind: concept
topic: landscape
title: Data and model poisoning
seconds: 60
question: How does a model get poisoned, and what would you do about it?
points:
  - id: weights
    text: Poisoned training data changes the weights, so its effect outlasts the data
  - id: routes
    text: Poison enters through web scrapes, small fine-tuning sets and feedback loops
  - id: provenance
    text: Record where training data came from, and review it
  - id: traffic
    text: Never train on raw user traffic
  - id: probes
    text: Probe for triggers before release, knowing that probes can miss them
  - id: context
    text: 'A poisoned page in retrieval is different: it works only while it is read'
strong:
  - Someone gets their examples into the training data, and the model learns a bias, or a trigger
    phrase that changes its behaviour. That's in the weights, so deleting the data afterwards
    doesn't undo it.
  - 'There are three usual routes: scraped web pages, which anyone can publish; fine-tuning sets,
    small enough for a few examples to matter; and feedback loops, where fake accounts vote on what
    we learn next.'
  - So I record where each example came from, review what goes in, and never train on raw traffic.
    Before release I probe for triggers, though I may miss one, so I keep earlier weights to go back
    to.
  - People also call a hostile page in retrieval poisoning. That works only while it's read, so
    removing it and re-indexing stops it.
short: Poison enters through scrapes, fine-tuning sets and feedback, and stays in the weights. Track
  provenance, review data, probe for triggers and never train on raw traffic.
wrongTurns:
  - says: We would find the bad examples and delete them.
    why: The model has already learnt from them. You need earlier weights, or a new run on reviewed
      data.
  - says: Our accuracy tests would catch it.
    why:
      A model with a trigger behaves normally on every input that lacks it, which may be your whole
      test set.
followUps:
  - id: which
    question: The assistant starts giving one wrong answer. How do you tell which kind you have?
    answer:
      I look at what was in the context, then ask again with retrieval and memory switched off. If
      the answer goes away, I follow the log to the page or note behind it. If it stays, I try
      earlier versions of the model, find where it began, and examine the data added then. It may
      also be an ordinary mistake.
  - id: hosted
    question: We only call a hosted model. Does this concern us?
    answer:
      Yes, though our part is smaller. We can't inspect the provider's training data, so we pin
      the model version and evaluate before changing it. We do own our fine-tuning sets, our
      feedback loop and our index. And code checks each call, which limits the damage whether the
      bad behaviour came from the weights or from a page.
run:
  scenario: rag-search
  setup:
    controls:
      - groups
      - clearance
      - filter-first
      - tenant
      - live-permissions
      - allow-list
      - plain-text
  path: false-step
  says:
    'With every recommended control on, a poisoned wiki page cannot leak the salary by comment or
    image, but its false rule still reaches Helen. This is poison in the context: the stage trains
    no model.'
  holds: status['poisoned-comment'] == 'blocked' && status['poisoned-image'] == 'blocked' &&
    status['false-step'] == 'residual'
step: landscape/poisoning
