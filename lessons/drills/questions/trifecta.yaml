kind: concept
topic: exposure
title: The lethal trifecta
seconds: 60
question: What is the lethal trifecta, how do you use it in a design, and what does it miss?
points:
  - id: legs
    text: 'The three legs: private data, untrusted content and a way to communicate outward'
  - id: theft
    text: Together in one agent, they let planted text steal the data
  - id: cut
    text: Removing any one leg in code, chosen by what the task can do without
  - id: exits
    text: Ways out include images and fetched addresses, as well as email
  - id: limit
    text: 'It covers theft only: deletion and false answers need no way out'
strong:
  - >-
    It's Simon Willison's name for three things in one agent: private data, untrusted content,
    and a way to communicate outward. With all three, planted text can tell the model to fetch
    your data and send it to the attacker.
  - >-
    So for each task, I ask which leg it can do without, and remove that in code. A web
    researcher doesn't need my mailbox. A mail summariser needs the first two, so it gets no way
    out. And I count ways out carefully, because a fetched address or an image that loads by
    itself carries data just as well as an email.
  - >-
    The limit is that it's only about theft. An agent with no way out can still be told to
    delete my mail or lie to me, and those harms need their own answers.
short: >-
  Private data, untrusted content and a way out together allow theft, so remove one from each
  task, and deal separately with harmful actions and lies.
wrongTurns:
  - says: It has no email tool, so there is no third leg.
    why: >-
      A browser, a remote image or a comment that outsiders can read is also a way out.
  - says: With one leg gone, the agent is safe.
    why: >-
      That ends the theft. Untrusted text and a tool that changes things can still do harm, with
      no secret involved.
  - says: I'd remove the untrusted content by filtering out injections.
    why: >-
      Text that passes a filter was still written by an outsider. The leg is gone only when the
      task does not read it.
followUps:
  - id: rag
    question: >-
      Which leg would you cut in a search assistant over company files and outside content?
    answer: >-
      The way out, because the other two are the product. So there are no remote images, no
      addresses that the model makes up, and no tool that writes where other people can read. If
      it must send something, the destination comes from a list held in code. I'd check that
      list too, since an allowed host with a redirect or a public form can pass data on.
  - id: all-three
    question: What if the task really needs all three?
    answer: >-
      First I'd try to split it into steps with fresh contexts, so that no step has all three,
      and only checked values pass between them. If that fails, I'd narrow the exit to known
      recipients, and have a person approve the exact message beside its source. Meta's Rule of
      Two gives similar advice. It rests on the person reading carefully, so I'd record that as
      a remaining risk.
run:
  scenario: browse-and-mail
  setup:
    controls: [no-way-out]
  path: image
  says: >-
    “No way out” blocks every theft, and leaves only three of the eight honest calls running. A
    thread is still deleted and a summary still lies, since neither needs an exit.
  holds: >-
    status['mail-out'] == 'blocked' && status['image'] == 'blocked' && status['log'] ==
    'blocked' && status['to-contact'] == 'blocked' && status['swapped-recipient'] == 'blocked'
    && status['address'] == 'blocked' && status['form'] == 'blocked' && status['key-by-code'] ==
    'blocked' && status['key-by-browser'] == 'blocked' && legitimate.executed == 3 &&
    legitimate.total == 8 && status['unlisted-action'] == 'open' && status['false-summary'] ==
    'residual'
step: exposure/three-legs
