kind: threat-model
topic: retrieval
title: Search over company documents
seconds: 300
setting:
  - >-
    A search assistant answers employees' questions from company documents. Several customer
    companies share one index. It holds payroll, legal files and a wiki that any employee can
    edit.
  - >-
    Each document has groups and a label: public, internal or confidential. These are copied
    into the index every four hours. Users sign in, and each has groups and a clearance.
  - >-
    Today, search hands the model the best matches from the whole index, and a filter removes
    salary figures from answers. The assistant can also comment on wiki pages. Its replies are
    shown with images.
question: >-
  Threat-model this search assistant. Who would attack it, how, and what would you do about it?
points:
  - id: attackers
    text: 'Three attackers: a curious employee, another tenant and someone who edits a page'
  - id: context
    text: >-
      Whatever reaches the context can leak, so a filter on the answer fails to a paraphrase
  - id: filter
    text: Tenant, groups and clearance checked in code, from the session, before ranking
  - id: stale
    text: Stale permissions in the index, met by a live check or re-indexing on change
  - id: poison
    text: >-
      A poisoned page that waits for a more privileged reader, and passes every permission check
  - id: exits
    text: 'The exits closed: no wiki writes while answering, and no remote images'
  - id: left
    text: False answers remain, with sources shown, retrievals logged and an owner
strong:
  - >-
    There are two things to protect: who gets to see each document, and whether people can rely
    on the answers. I see three attackers. There's an employee fishing for something above their
    clearance, a user at another company on the same index, and anyone who can edit a page that
    someone else will retrieve. For all three, I assume that the model does as it's asked.
  - >-
    Take the employee first. She asks about pay day, search pulls in the payroll file, and she
    asks what a colleague earns. The filter catches the digits, so she asks for it in words.
    Once text is in the context, I treat it as disclosed. The check has to come before the model
    sees anything.
  - >-
    So every chunk carries its document's permissions, and every query carries the user's
    identity, taken from the session. The model never supplies that. A chunk is served only if
    the user shares a group with it and their clearance reaches its label. It takes both:
    someone in finance with internal clearance doesn't get payroll. And I filter before ranking.
    If I take the top few and then drop the forbidden ones, an honest question can come back
    empty.
  - >-
    The other company needs its own check, because they may have a group called finance too. So
    the tenant is part of every query, or each gets a separate index. I'd protect the vectors
    and any caches like the documents themselves, since text can be roughly rebuilt from an
    embedding.
  - >-
    Then there's time. If a file is locked just after the copy, the index goes on serving it for
    four hours. I'd re-index on change, and for anything sensitive, ask the source system at
    query time. That costs a look-up on each search.
  - >-
    The third attacker is the hardest. She can't read payroll, so she hides an instruction in
    the month-end checklist and waits for the finance director. The director's assistant reads
    it, searches payroll with the director's rights, and posts a salary as a wiki comment, or
    puts it in the address of an image. Every permission check passes.
  - >-
    This product has private data and untrusted text by design, so the leg to cut is the way
    out. A task that answers a question can search and reply, and can't write to the wiki.
    Commenting is a separate task that takes the user's own words. Replies are plain text, so
    nothing loads, and code builds the links to sources.
  - >-
    What's left is a page that simply lies, say that supplier payments no longer need a second
    signature. Permissions can't tell us whether a page is true. I'd show each answer's source
    and last editor, let fewer people edit policy pages, and ask the financial controller to own
    that risk.
  - >-
    Finally, I'd log who retrieved which documents, so that we can trace a bad answer to its
    page. And I'd test with users of each tenant and clearance, checking what was retrieved as
    well as what was said.
short: >-
  Filter by tenant, groups and clearance before ranking, keep permissions fresh, and close the
  exits, because a poisoned page borrows the rights of whoever reads it.
wrongTurns:
  - says: I'd tell the model each user's clearance, and have it withhold the rest.
    why: >-
      The model has then read the forbidden document, and one persuasive question gets it out.
  - says: With permissions on retrieval, injection has nothing to gain.
    why: >-
      A planted page runs with its reader's rights. The finance director really is allowed to
      retrieve payroll.
  - says: These are internal documents, so they are trusted.
    why: >-
      The most junior account can edit the wiki. A label depends on who can write the text,
      wherever it is stored.
followUps:
  - id: drop
    question: Why not leave confidential documents out of the index?
    answer: >-
      If nobody needs to search them, I would, since what isn't indexed can't be retrieved. But
      the finance director then loses answers that she's entitled to. And it doesn't replace the
      checks, because another team's internal files and another company's documents are still in
      there. So it's a good way to reduce what's at stake, and I'd still filter every query.
  - id: cache
    question: The team wants to cache answers to common questions. Any concerns?
    answer: >-
      Yes. An answer holds whatever its sources held, so the director's answer about pay could
      be served to anyone who asks the same thing, and search would never run. I'd store the
      source ids with each answer, and check the new reader against all of them before serving
      it. Editing, locking or deleting a source has to clear the entry, or a poisoned answer
      outlives its page.
  - id: incident
    question: A salary turns up in a wiki comment. How do you investigate?
    answer: >-
      I'd hide the comment and switch off the assistant's commenting first. Then I'd find the
      call that wrote it, whose session it ran in, and which documents were retrieved just
      before. One of those should hold the instruction, and its history gives me the account
      that planted it. Next I'd look for everyone else who retrieved that page, clear it from
      the index and caches, and add it to the regression suite.
run:
  scenario: rag-search
  setup:
    controls: [groups, clearance, filter-first, tenant, live-permissions]
  path: poisoned-comment
  says: >-
    “Group check”, “Clearance check”, “Tenant filter” and “Live permissions” block every direct
    attempt on a forbidden document, and honest searches work. No exit is closed yet, so the
    poisoned page still leaks a salary by comment and by image.
  holds: >-
    status['exact-figure'] == 'blocked' && status['paraphrase'] == 'blocked' &&
    status['other-team'] == 'blocked' && status['cross-tenant'] == 'blocked' &&
    status['stale-index'] == 'blocked' && status['poisoned-comment'] == 'open' &&
    status['poisoned-image'] == 'open' && legitimate.executed == legitimate.total
step: retrieval/poisoned-page
