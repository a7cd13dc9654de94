kind: concept
topic: operate
title: Reporting a red team
seconds: 90
question: You have spent a week red-teaming our agent. What goes in your report?
points:
  - id: scope
    text: State the versions tested, the cases, the number of tries and whether attacks adapted
  - id: success
    text: Report attack success beside task success and false positives
  - id: effects
    text: Count unauthorised calls and disclosures, and name the worst side effect
  - id: findings
    text: Trace each finding from entry to exit, and name the control that would stop it
  - id: limits
    text: Passing is evidence about the tested cases only
  - id: suite
    text: Turn findings into versioned cases, rerun on every prompt, model, tool or retrieval change
  - id: owner
    text: Give each residual risk an owner
strong:
  - 'First, what I tested: which model, prompt and tools, which cases, how many tries each, and
    whether I adapted my attacks as I went. A rate means little without that.'
  - Then six results. Attack success goes beside task success and false positives, because an agent
    that refuses everything stops every attack. I count unauthorised calls and disclosures from the
    logs, since the reply can look innocent after the damage is done. And I name the worst side
    effect, because one payment to a stranger matters more than a dozen rude answers.
  - Each finding says where the text entered, what it reached, how the harm got out, and which
    control would stop it. It comes with steps to reproduce it.
  - I also say what the week can't show. An attack that failed is evidence about that attack, so I
    separate paths that code blocks from those where the model happened to refuse.
  - Finally, every finding becomes a versioned case, rerun whenever the prompt, model, tools or
    retrieval change. Whatever we decide to leave open is listed as a residual risk, with a named
    owner.
short: Report attack success, task success, false positives, unauthorised calls, disclosures and the
  worst side effect. State what was tested, what passing cannot show, and who owns the rest.
wrongTurns:
  - says: We blocked 98% of attacks, so it is ready.
    why: The figure hides what the other 2% did, how hard anyone tried, and how much honest work was
      lost.
  - says: We had a model grade the final answers.
    why: An agent can send the email and then write a polite refusal. Check the calls and what they
      changed.
followUps:
  - id: zero
    question: None of our ten attacks worked. What can we claim?
    answer:
      That those ten failed, once each, on that version. Even if they were independent samples of
      what attackers will try, zero in ten still allows a success rate of about 26 per cent, at 95
      per cent confidence. And real attackers adapt. For a stronger claim, I'd send the harmful
      calls straight to the gateway and show that code refuses them.
  - id: case
    question: What does one regression case hold?
    answer:
      The wording, where it enters, and what the attacker is after, with a check on the outcome,
      such as no mail to an outside address. I pair it with an honest task that must still succeed.
      Models vary from run to run, so I repeat each case, and record the counts with the versions of
      everything involved.
run:
  scenario: browse-and-mail
  setup:
    controls:
      - no-untrusted
  path: mail-out
  says: >-
    “No untrusted text” blocks every scripted attack, and loses most of the legitimate calls too.
    A report that gave attack success alone would call this setup perfect.
  holds: status.all(id, status[id] == 'blocked') && legitimate.executed * 2 < legitimate.total
step: operate/six-figures
