title: Search and memory
summary: >-
  Decide who may read what in a company's search, then meet a page and a saved note that wait for
  the right reader. Keep less personal data, and delete every copy of it.
minutes: 35
cards:
  - id: filter-first
    front: Where does the permission check go in a search that feeds a model?
    back: Before ranking, using the signed-in user's tenant, groups and clearance. A check after the cut to k loses good results, and a check on the answer misses a paraphrase.
  - id: poisoned-page
    front: Search checks every permission correctly. How can a junior employee still get at payroll?
    back: By planting an order in a page that a director will retrieve. The model then acts with the director's rights, so you must also close the exits.
  - id: embeddings
    front: Name four weaknesses of an index of embeddings.
    back: Chunks can lose their permissions. Text can be roughly rebuilt from vectors. Scores can show that a document is there. A chunk can be crafted to rank first.
  - id: origin
    front: Which three controls stop a planted memory from doing harm days later?
    back: Code records where each note came from. The user confirms any note saved after untrusted text. Tools check their arguments, whatever memory says.
  - id: minimal
    front: You scrub personal data at ingestion, in replies and in logs. Why keep the context minimal as well?
    back: Scrubbing misses things, such as names and numbers in words. The model cannot leak a field that it was never given.
  - id: deletion
    front: You have deleted a customer's record. Where might the assistant still find what it said?
    back: In exports, indexed chunks and their vectors, cached answers, saved notes and logs. Give each copy its source's id, and delete from the source onwards.
sources: [owasp-2026, atlas, greshake, slack-ai, chatgpt-memory, gdpr]
