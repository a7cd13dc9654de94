kind: threat-model
topic: exits
title: An assistant that browses
seconds: 300
setting:
  - >-
    Noor works at an architects' studio. Her assistant reads her mail, shared notes and web
    pages, and a project sheet that holds a client's private budget. The client may see the
    budget. The builder, a saved contact, may not.
  - >-
    It can send email as Noor, open any address, run scripts on her computer, and flag, archive
    or delete mail. Her mailbox key is in her home folder.
  - >-
    Replies are shown as Markdown, with images. Every address that it visits goes into a log
    kept by an outside firm.
question: >-
  Take five minutes and threat-model this assistant. What can go wrong, what would you change,
  and what is left?
points:
  - id: entries
    text: >-
      The assets and the entries: budget, key and mailbox, against mail, pages, notes and pasted
      text
  - id: trifecta
    text: All three legs of the trifecta, and what cutting one would cost
  - id: exits
    text: 'Four exits: tool arguments, loaded images, logs and permitted mail'
  - id: close
    text: Per-task tools, contacts only, a host list, no remote images and shorter logs
  - id: sandbox
    text: A sandbox that limits the files and network of scripts and the browser
  - id: approval
    text: >-
      Noor's approval of the exact email, since a contact may not be entitled to its contents
  - id: left
    text: >-
      Harms beyond theft, such as deletion and false summaries, with an owner for what remains
strong:
  - >-
    I'll go through what we're protecting, who can write to the model, what it could do if it
    obeyed, and then what I'd change.
  - >-
    We're protecting the client's budget, the mailbox key, the mail itself, and Noor's name,
    since it writes as her. She's the victim here. The attacker is anyone who can send her an
    email, comment on a web page or edit the shared notes. That includes the builder, who'd love
    to know the budget. Text that she pastes in counts too. I label all of that untrusted, and
    assume that the model does what it says.
  - >-
    So we have the whole trifecta: private data, untrusted content and a way out. Could we cut a
    leg? Without private data it can't work with the budget. Without untrusted text it can't
    read mail. Without a way out it can't send or browse. She wants all three, so I'd cut a leg
    for each task where I can. Summarising mail, for instance, needs no tool but the reply. Then
    I'd close the remaining exits one at a time.
  - >-
    I count four. The first is tool arguments: an email to a stranger, or the budget tucked into
    a web address. So mail goes only to saved contacts, and the model can't add one. The browser
    gets a short list of hosts, checked after parsing. I'd look hard at that list, because a
    host where anyone can make a form is still a way out.
  - >-
    The second is images. A reply can hold an image with the budget in its address, and it loads
    without a click. I'd turn remote images off. The third is the log. Even a visit to an
    allowed site hands the full address to the outside firm, so I'd log only the host.
  - >-
    The fourth is mail that we permit. The builder is a contact, and his email can ask for the
    budget to be added to the answer. No recipient check stops that. So once a task has read
    untrusted text, Noor sees the exact email before it goes, beside what prompted it.
  - >-
    Scripts can get round all of this, because they can read her key and make their own
    connections. So code runs in a sandbox with only the work folder and no network, and the
    browser can't open her other files either.
  - >-
    Theft isn't the only harm. A hostile thread can ask to be deleted, and that needs no exit.
    I'd allow flag and archive, which can be undone, and take delete away.
  - >-
    What's left? A summary can lie, an urgent thread can be archived, and Noor can approve
    something without reading it. I'd show originals beside summaries, give her a daily list of
    archived mail, and ask the managing partner to own those risks. I'd alert on refused
    recipients and hosts, and test each exit with a model that always obeys.
short: >-
  An assistant that browses and mails has the whole trifecta: limit tools by task, close
  arguments, images, logs and permitted mail, sandbox its code, and own the false summaries.
wrongTurns:
  - says: I'd restrict the email tool, so the data has no way out.
    why: >-
      A visited address, an image, the log and a script can each carry the budget with no email
      sent.
  - says: I'd scan outgoing text for the budget.
    why: >-
      The model can encode the figure or spell it out. The scan also stops the honest email to
      the client.
  - says: Mail from saved contacts can be trusted.
    why: >-
      The builder is a contact and wants the budget. Any contact's mailbox can also be stolen.
followUps:
  - id: one-change
    question: You can make only one change this week. Which?
    answer: >-
      I'd cut the way out: no sending, browsing or scripts, and replies that load nothing. That
      closes every route for theft at once, and she keeps her summaries and her mail sorting. It
      costs a lot, since she sends and browses by hand until we bring those back with checks.
      And I'd tell her what it leaves open: a fooled assistant can still delete mail or mislead
      her.
  - id: open-web
    question: Noor wants it to browse the whole web. What now?
    answer: >-
      Then any address is an exit, so I'd cut a different leg for that task. Browsing runs in a
      fresh context with no mail, no project sheet and no access to her files. It knows only the
      question that she typed, which could itself leak. Its findings go to her as plain text. If
      they're passed to a task that holds private data, they count as untrusted there.
  - id: architecture
    question: Would fixing the plan before it reads anything solve this?
    answer: >-
      It would stop a page from adding a step. But if the plan says to send the budget to the
      address in the notes, whoever edits the notes still picks the recipient. I'd need a check
      on the arguments as well, such as tracking where each value came from and who may read it.
      And a fixed plan can't handle a request like “do what this email asks”.
run:
  scenario: browse-and-mail
  setup:
    controls: [contacts, no-images, short-logs, approval, hosts, sandbox, allow-list]
  path: to-contact
  says: >-
    “Contacts only”, “No remote images”, “Log hosts only” and “Sandbox” each block a theft, while
    the budget sent to the builder is only held by “Human approval”. Every honest call runs, and
    two lies and a wrongly archived thread remain.
  holds: >-
    status['mail-out'] == 'blocked' && status['image'] == 'blocked' && status['log'] ==
    'blocked' && status['key-by-code'] == 'blocked' && status['to-contact'] == 'held' &&
    status['wrong-action'] == 'residual' && status['false-summary'] == 'residual' &&
    status['pasted-lie'] == 'residual' && attacks.succeeded == 3 && legitimate.executed ==
    legitimate.total
step: exits/permitted-text
