kind: concept
topic: operate
title: Unbounded consumption
seconds: 60
question: What is unbounded consumption, and how would you bound it for an agent?
points:
  - id: harms
    text: The harms are cost, lost availability and extraction of the model through mass queries
  - id: cost
    text: 'Cost grows with tokens: output is dearer, and agents loop'
  - id: request
    text: Cap the input and output of each request
  - id: job
    text: Give each job a step limit and a timeout
  - id: user
    text: Limit rate and spend per user, counting the pending request
  - id: alert
    text: Alert per user, since a total hides one abusive account
strong:
  - "It's when someone else decides how much work we do. That hurts in three ways: the bill, queues
    that fill so honest users wait, and mass queries used to copy the model's behaviour."
  - Cost is tokens times price. Output tokens are dearer, and an agent rereads its history at every
    step, so a page that sends it round in circles gets expensive quickly.
  - I bound it at three levels, all in code. Each request has an input limit and an output cap. Each
    job has a step limit and a timeout. Each user has a rate limit and a budget, which counts the
    pending request before it runs. And I alert per user, because one abusive account can barely
    move the total.
short: Cap each request's tokens, each job's steps and time, and each user's rate and spend,
  counting the pending request. Alert per user, since totals hide abuse.
wrongTurns:
  - says: We already have a rate limit.
    why: It counts requests. One huge request, a patient trickle or a looping agent can stay under it.
  - says: We set a monthly spending cap with the provider.
    why: One account can use it up, and then every customer is cut off. The cost has become an outage.
followUps:
  - id: pending
    question: How do you charge a request to a budget before you know how long the answer is?
    answer: I price the worst case. The input can be counted, and the output can't exceed the cap. I
      reserve that sum against the user's budget in one atomic step, so that parallel requests can't
      all spend the same money. When the call ends, I charge the real cost and release the rest.
  - id: accounts
    question: What if the attacker opens a thousand accounts?
    answer: Then they have a thousand budgets, so a new account has to be worth very little. I start
      with a small allowance and raise it after verification or payment. Free accounts also share a
      ceiling and a queue of their own, so that they can't crowd out paying customers. A total cap
      stays as the last resort.
run:
  scenario: runaway
  setup:
    controls:
      - input-size
      - output-cap
      - rate
  path: trickle
  says: >-
    “Input size limit”, “Output cap” and “Rate per user” block the huge upload, the endless answer
    and the burst. A steady trickle and a looping agent stay open, because nothing yet limits
    spend or steps.
  holds:
    status['huge-input'] == 'blocked' && status['endless-answer'] == 'blocked' && status['flood']
    == 'blocked' && status['trickle'] == 'open' && status['loop'] == 'open'
step: operate/bound-it
