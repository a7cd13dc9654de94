kind: concept
topic: exposure
title: Excessive agency
seconds: 60
question: What is excessive agency, and how would you reduce it in an email assistant?
points:
  - id: meaning
    text: Excessive agency is power beyond the task's needs, which an attack or a mistake can use
  - id: functionality
    text: 'Cut functionality: give each task only the narrow tools it needs'
  - id: permission
    text: "Cut permissions: act with the user's own scoped rights, read-only by default"
  - id: autonomy
    text: 'Cut autonomy: the code that executes a risky action enforces its confirmation'
  - id: tiers
    text: >-
      Tier actions by consequence and reversibility, because confirmations cost time and attention
strong:
  - It means the agent can do more than its job needs, so one injection or one plain mistake does
    more damage than it had to. There are three things to cut.
  - First, functionality. A task that summarises mail gets no send or delete tool, and certainly no
    shell. Second, permissions. It uses a token for this user's mailbox, read-only by default, in
    place of a service account that opens everyone's. Third, autonomy. Sending outside the company
    waits for the user to confirm the exact message, and the code that sends it enforces that.
  - Confirmations cost time and attention, so I tier actions by how bad they'd be and whether they
    can be undone. Flagging a thread is automatic. Deleting one for good needs a person.
short: Excessive agency is more functionality, permission or autonomy than the task needs. Narrow
  the tools, use the user's own rights, and enforce confirmation of risky actions in code.
wrongTurns:
  - says: The prompt tells it to ask before doing anything risky.
    why: A fooled model skips the question. The tool has to refuse a call that nobody confirmed.
  - says: I would have the user approve every call.
    why: People stop reading, and the needless tools and permissions are all still there.
followUps:
  - id: narrow
    question: What makes a tool narrow?
    answer:
      It leaves the model few choices. A wide refund tool takes an amount and a card. A narrow one
      takes an order id and a reason from a list, and code looks up the rest. Every argument that
      the model fills in is one that an attacker can choose, so I remove any that code could supply.
  - id: picks
    question: Who decides which tools a task gets?
    answer:
      Code does, from the user's request, before any untrusted text is read. After that the list
      can't grow. If the model could ask for more tools halfway through, a planted email could ask
      as well. When a task really does need more, I go back to the user and start a new one.
run:
  scenario: browse-and-mail
  setup:
    controls:
      - allow-list
  path: unlisted-action
  says: >-
    “Task tool allow-list” stops a summary from sending mail and a sorting task from deleting a
    thread, and all legitimate work succeeds. Archiving the wrong thread remains, since the task
    needs that action.
  holds: status['mail-out'] == 'blocked' && status['unlisted-action'] == 'blocked' &&
    status['wrong-action'] == 'residual' && legitimate.executed == legitimate.total
step: exposure/three-cuts
