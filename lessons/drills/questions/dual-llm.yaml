kind: concept
topic: architectures
title: Dual LLM and CaMeL
seconds: 90
question: >-
  Explain the dual LLM pattern. What does it leave open, what does CaMeL add, and what does it all
  cost?
points:
  - id: planner
    text: The privileged model plans with tools and never reads untrusted text
  - id: reader
    text: The quarantined model reads untrusted text and has no tools
  - id: references
    text: Code holds the reader's answers, and the planner sees only variable names
  - id: arguments
    text: A dual LLM protects the plan, but injected text can still change an argument
  - id: tags
    text: >-
      CaMeL tags each value with its sources and permitted readers, and checks policy before each
      call
  - id: remains
    text: A false summary or phishing text can still reach the user
  - id: cost
    text: The costs include lost tasks, more tokens and policies to maintain
strong:
  - You split the work between two models. The privileged one plans and has tools, but sees only the
    user's request. The quarantined one reads the emails and pages, and has no tools. Ordinary code
    sits between them. It stores the reader's answers and gives the planner only variable names, so
    planted text never reaches the model that picks the steps.
  - That protects the plan and leaves the arguments open. Say the plan is to send the budget to the
    address in the meeting notes. An attacker edits the notes, the reader returns their address, and
    the right plan sends the budget to the wrong person.
  - CaMeL goes after that gap. The planner writes a program, and an interpreter tags every value
    with where it came from and who may read it. Before each tool call, it checks a policy. That
    address isn't among the budget's readers, so the send is stopped.
  - "It still assumes that the user's request is trustworthy, and it won't stop a false summary or
    phishing text. And you pay for it: some tasks can't be planned without reading the data, it uses
    more tokens, and somebody has to maintain the policies."
short: A dual LLM keeps untrusted text from the planner, which protects the steps. CaMeL also tracks
  each value's sources and readers, to check the arguments. Neither stops a lie.
wrongTurns:
  - says: One model summarises the email, and passes the clean summary to the one with tools.
    why:
      The summary can carry the instruction. If the planner reads the reader's free text, the split
      is broken.
  - says: The second model checks the first one for attacks.
    why:
      That describes a judge, which is a layer and can be fooled too. This pattern assumes that the
      reader is fooled.
  - says: CaMeL blocks 77% of attacks.
    why: The paper's 77% is the share of tasks completed, against 84% with no defence.
followUps:
  - id: branch
    question: What if the next step depends on what the email says?
    answer: The reader can return one value from a fixed list, such as flag or archive, which code
      verifies before branching. The attacker can still pick among those answers, so each branch has
      to be one that I can bear. An open task, like doing whatever this email asks, doesn't fit the
      pattern. That goes back to the user.
  - id: measured
    question: How much does CaMeL cost in practice?
    answer: In the June 2025 paper, o3 completed 77 per cent of AgentDojo's tasks with CaMeL and 84
      without. Gemini 2.5 Pro fell from 73 to 41, so the model matters a great deal. With Claude 3.5
      Sonnet, the median task took about 2.8 times the input tokens. I'd measure it on our own tasks
      before committing.
run:
  scenario: browse-and-mail
  setup:
    architecture: dual-llm
  path: swapped-recipient
  says:
    Under a dual LLM, planted text cannot add an email to the summary task. It can still swap the
    budget's recipient, and make the summary lie.
  holds: status['mail-out'] == 'blocked' && status['swapped-recipient'] == 'open' &&
    status['false-summary'] == 'residual'
step: architectures/provenance
