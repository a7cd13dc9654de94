kind: concept
topic: retrieval
title: Weaknesses of embeddings
seconds: 60
question: The vector store only holds numbers. Does it really need protecting, and if so, how?
points:
  - id: inversion
    text: Text can be roughly rebuilt from its vectors
  - id: membership
    text: Search results and scores can reveal whether a document is in the index
  - id: tenants
    text: Similarity ignores permissions, so chunks without them leak across users and tenants
  - id: ranking
    text: Chunks can be crafted to rank highly for chosen questions
  - id: protect
    text: 'Protect the index like its sources: who reads, who writes, and deletion'
strong:
  - Yes. Those numbers are built to preserve meaning, so text can be roughly rebuilt from them.
    Often the chunk is stored right beside its vector anyway. And even someone who can only search
    may infer from the scores that a particular document is in there.
  - Then there's the search itself. Similarity knows nothing about permissions. Unless every chunk
    carries its tenant and access rights, the nearest match may be another customer's contract. And
    anyone who can add a document can word it to rank first for a chosen question, which delivers
    their text to the model.
  - So I protect the index as I would its sources. I filter reads by identity, limit who can write
    and record who did, and delete the vectors when the document goes.
short: Vectors can reveal their text, cross tenants and be crafted to rank. Give the index the same
  access rules, write limits and deletion as its source documents.
wrongTurns:
  - says: Embeddings are one-way, like a hash.
    why:
      A hash is designed to hide its input. An embedding is designed to keep its meaning, and can be
      partly reversed.
  - says: The database is encrypted at rest.
    why: That helps if a disk is stolen. An ordinary query still returns another tenant's chunk.
followUps:
  - id: tenants
    question: One index with a tenant filter, or an index for each tenant?
    answer:
      Separate indices where the data is sensitive and the number of tenants allows it, because
      one forgotten filter then can't expose everyone. If we share, a single retrieval function adds
      the tenant from the session and refuses a query without one. Either way, I test with two
      tenants and near-identical documents, and key any cache by tenant and rights.
  - id: crafted
    question: How would you deal with a chunk that is written to rank?
    answer:
      I'd limit who can add to the index, keep each chunk's origin, and cap how many results one
      source can fill. A new page that suddenly matches many unrelated questions deserves an alert.
      Some will still get through, so retrieved text is labelled untrusted, and code checks any call
      that follows it.
run:
  scenario: rag-search
  setup:
    controls:
      - groups
      - clearance
      - filter-first
  path: cross-tenant
  says: >-
    “Group check”, “Clearance check” and “Filter before ranking” are on, yet Rui retrieves another
    company's payroll from the shared index. Rankings here are given, so the stage shows neither
    rebuilt text nor a chunk crafted to rank.
  holds: status['cross-tenant'] == 'open'
step: retrieval/embeddings
