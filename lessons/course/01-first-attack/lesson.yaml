title: Your first attack
summary: >-
  A help article tells an airline's assistant what to do, and it obeys. Predict each planted call,
  stop most of them in code, and explain the one that survives.
minutes: 15
