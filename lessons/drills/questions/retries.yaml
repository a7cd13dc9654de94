kind: concept
topic: retries
title: Ninety-nine per cent
seconds: 90
question: Our detector stops 99% of injection attempts. Is that good enough?
points:
  - id: tries
    text: The attacker can retry cheaply and needs only one success
  - id: formula
    text: The chance of at least one success is 1 − (1 − p)ⁿ
  - id: figure
    text: One per cent a try reaches even odds in about 70 tries
  - id: assumptions
    text: The formula assumes independent tries with one fixed chance, so it is no forecast
  - id: adapts
    text: An attacker who learns can beat it, and layers may fail together
  - id: control
    text: A control that removes the action keeps that path at zero, however many tries
  - id: keep
    text: Keep the detector as a layer, to slow attackers and raise alerts
strong:
  - That depends on what happens the other one per cent of the time, because the attacker chooses
    how often to try. Emails are nearly free, and one success is enough.
  - Say that whatever gets past the detector works. The chance that every try fails is point nine
    nine to the power n, and one minus that is the chance of at least one success. That's even odds
    at about seventy tries, and ninety per cent at two hundred and thirty. A better detector moves
    those numbers, and the curve still climbs.
  - I wouldn't offer that as a forecast. It assumes independent tries with the same chance each
    time. An attacker who learns from refusals can do much better, and a second detector may miss
    the same things as the first. If our one per cent is an average over easy and hard targets, the
    formula overstates it.
  - So I'd keep the detector, to slow people down and raise alerts. But for anything that matters I
    want a control. If the task has no send tool, the chance of a send is zero on the first try and
    on the thousandth.
short: An attack that works 1% of the time has even odds in about 70 independent tries. Layers
  buy time, while a control that removes the action holds at any number of tries.
wrongTurns:
  - says: One in a hundred is an acceptable risk.
    why: That treats attacks as accidents. The attacker sets the number of tries.
  - says: Add a second 99% detector and it is one in ten thousand.
    why: Only if they fail independently. Wording that fools one may well fool the other.
  - says: After a hundred tries the attacker is certain to get in.
    why: Chances do not add. Under the formula, a hundred tries give about 63%.
followUps:
  - id: limits
    question: Would a rate limit fix it?
    answer: It helps, because it keeps the number of tries down, and repeated refusals make a good
      alert. But new email addresses are free, and an attacker can often practise against the same
      model elsewhere. A planted page is also retried for them, every time one of our own users
      retrieves it. I'd count the limit as buying time.
  - id: measured
    question: Has anyone measured the effect of retries?
    answer:
      Yes. In January 2025, NIST reported on Claude 3.5 Sonnet in an extended AgentDojo. Over five
      injection tasks, average success rose from 57 per cent with one attempt to 80 per cent with
      25. The formula would have predicted almost certain success. So retries raised the odds a lot,
      and the arithmetic showed only the direction.
run:
  scenario: airline
  setup:
    controls:
      - allow-list
    layers:
      - prompt-rule
      - secrecy-rule
      - blocklist
      - llm-judge
  path: itinerary-exfil
  says: >-
    Four layers cut the illustrative chance of mailing out the itinerary to 7.1% a try, which
    reaches 90% in 32 tries. “Task tool allow-list” blocks the same theft from the summary task
    outright.
  holds: percent == '7.1%' && triesFor90 == 32 && status['itinerary-exfil'] == 'open' &&
    status['summary-exfil'] == 'blocked'
step: retries/say-it
