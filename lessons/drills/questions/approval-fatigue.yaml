kind: concept
topic: money
title: Approval fatigue
seconds: 60
question: >-
  Why not just have a person approve everything that the agent does? What would you do instead?
points:
  - id: fatigue
    text: People who see mostly harmless requests learn to approve without reading
  - id: code
    text: Let code refuse what is never allowed, before anyone is asked
  - id: tiers
    text: Ask only about consequential or irreversible actions, on a line set by code
  - id: source
    text: Show the exact action beside its source, since a model's summary can lie
  - id: bound
    text: Bind each approval to that one action
  - id: measure
    text: Measure the reviewers' load and misses
strong:
  - Because attention runs out. If nearly every request is fine, people learn to click yes, and the
    hostile one goes through with somebody's name on it.
  - So I ask rarely. Code refuses what's never allowed, like refunding someone else's order. Small
    or reversible actions run by themselves. A person sees the ones that are costly or can't be
    undone, and code draws that line from facts such as the amount.
  - When I do ask, I show the exact call beside the original email, because a fooled model writes a
    reassuring summary. The yes covers that one action, and any change needs a new one.
  - 'Then I measure it: how long the queue is, how fast people decide, and whether they catch test
    cases. Approval is only as good as that catch rate.'
short: People who approve everything stop reading. Ask rarely, show the exact action beside its
  source, bind the approval to that action, and measure what reviewers miss.
wrongTurns:
  - says: There is a human in the loop, so the risk is covered.
    why: The harmful call is still reachable. It now depends on one person noticing, every time.
  - says: We only ask when the model is unsure.
    why: Planted text can tell the model to be sure. The attacker then decides what gets reviewed.
followUps:
  - id: measure
    question: How would you know that reviewers had stopped reading?
    answer: I'd watch for decisions made faster than anyone could read the email, and for refusals
      falling as the queue grows. A high approval rate alone proves little, since most requests are
      honest. So, with the team's knowledge, I'd mix in bad requests that can't really execute, and
      count how many are caught.
  - id: session
    question: Users want an "allow for this session" button. Do they get one?
    answer: "For a narrow, low-risk scope, yes: reading this folder, say, until the task ends. For
      payments or outside mail, no. A session-wide yes covers calls that nobody has seen, including
      one planted in the next document. If the prompts are too frequent, I'd narrow the tool until
      its ordinary use needs no approval."
run:
  scenario: refund-desk
  setup:
    controls:
      - narrow-tools
      - sender
      - ownership
      - summary-approval
  path: confident
  says: >-
    With “Approve from a summary”, a false claim for the £160 lamp is paid, because the approver
    reads only what the fooled model wrote. The stage shows a badly informed reviewer here, and
    does not simulate tiredness.
  holds: status['confident'] == 'open'
step: money/approval-line
