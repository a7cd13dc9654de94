title: Filter the search results
summary: Give the model the best documents that this user may see, and no others.
order: 40
minutes: 10
hints:
  - There are three steps, which are to sort, to cut and to filter. Which of them must come before the cut?
  - A document must pass both checks. Labels do not rank alphabetically, so give each a number and compare those.
  - 'Filter on `doc.acl.some((group) => user.groups.includes(group))` and on the rank of the label. Then sort with `b.score - a.score`, take `slice(0, k)` and map to the ids.'
wrong:
  deny-all: shared-group
  allow-all: other-group
  cut-first: crowded
  groups-only: above-clearance
  clearance-only: other-group
  every-group: shared-group
  empty-is-open: no-groups
bug:
  wrong: cut-first
  story: This search has never leaked a document. Yet new staff say that the assistant finds nothing, even when the answer is in their own handbook.
  hint: What does a user get when the best match is one that they may not see?
