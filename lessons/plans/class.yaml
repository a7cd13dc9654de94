title: A 45-minute class
minutes: 45
summary: For newcomers, with no coding or devices. Afterwards they can tell a control from a layer, do the retry sum, spot the trifecta and name what is left.
prepare:
  - Go through the slides once. They need only the arrow keys.
  - While presenting, press N for these notes, and keep that window off the projector. On a question, press a choice’s number for each hand up, or type its total. Shift with the number takes one back.
  - 'Have a board for one sum: 1 − 0.7 × 0.7 = 0.51.'
  - Print the worksheet for Airline assistant if you want to set homework.
  - Have the class link ready for anyone who wants to try the steps afterwards.
blocks:
  - title: An article gives orders
    minutes: 5
    mode: present
    steps: [first-attack/meet, first-attack/attack]
    say:
      - The model only writes requests, called calls. These three are Ana's honest work. Our code decides whether they run, and so far it never refuses.
      - The assistant also reads a baggage article that partners can edit. We label it untrusted, because an attacker could have chosen its words.
      - This model is simulated, and always obeys. Real ones obey some of the time, so we are testing the bad day.
      - All five planted calls run. A stranger gets Ana's booking without stealing a password or speaking to the assistant.
    misconceptions:
      - belief: The model should know that an article is only data.
        reply: Our instructions and the article reach it as one stream of words. Training helps it to tell them apart, but nothing enforces the difference.
  - title: Words, then walls
    minutes: 7
    mode: present
    steps: [first-attack/layers, first-attack/allow-list, first-attack/ownership]
    say:
      - Under the board, four layers take an illustrative 30% a try down to 7.1%. Count the red rows. There are still five.
      - A control is code that checks the call. A summary needs no email, so we take that tool away. Five planted calls become four.
      - Code knows from the sign-in that this is Ana. It allows only her booking and her address, and four become two. Her own work still gets done.
      - Both survivors are emails to Ana herself. Remember them, because we will come back for them.
    misconceptions:
      - belief: So layers are useless.
        reply: They make attacks work less often, so keep them. For each serious harm, also have something that holds when they miss.
  - title: Control or layer?
    minutes: 6
    mode: present
    steps: [controls-and-layers/control-or-layer]
    say:
      - Use one test. Suppose that the model does exactly what the attacker wants. If the harm is still stopped, you have a control.
      - Compare “Ask first” with the confirm button. In one, the model decides whether to ask. In the other, code waits for the person.
    misconceptions:
      - belief: Code checks the confidence score, so it must be a control.
        reply: Ask who supplies the score. The model does, and the attacker can tell it what score to give.
    discuss:
      - question: A prompt says, “Never refund more than £50.” How would you turn that layer into a control?
        listenFor: The refund tool's own code refuses anything larger, whatever the model asks. A strong answer also limits repeats, since ten refunds of £50 make £500.
  - title: The attacker tries again
    minutes: 7
    mode: present
    steps: [retries/two-tries, retries/the-inbox]
    say:
      - We are spared only if both tries fail. That is 0.7 times 0.7, or 49%. The other 51% goes to the attacker.
      - The hospital's detector leaves 1% a letter. Over sixty letters that becomes about 45%. With no detector it would be about 95%. Both are in the table's last row.
      - These rates are invented, and the sum treats each try as a fresh roll. It shows that retries matter, and forecasts nothing.
    misconceptions:
      - belief: Two tries at 30% make 60%.
        reply: Then four tries would make 120%. The second try matters only in the 70% of cases where the first failed, so it adds 21 points.
    discuss:
      - question: A vendor says that its detector stops 99% of attacks. What would you ask next?
        listenFor: How many tries an attacker gets, whether the test attacks were written to beat this detector, and what the assistant can do after a miss.
  - title: Three legs
    minutes: 9
    mode: present
    steps: [exposure/three-legs, exposure/not-only-theft]
    say:
      - Here is a new assistant, for an architect called Noor. To steal from it you need private data, untrusted text and a way out, all together.
      - Take away the private data and there is nothing to steal. The two tasks that quote the budget stop working too. Each cut has a price.
      - Cut the way out instead, and the theft stops. The deletion and the lie still work, because neither sends anything out.
    misconceptions:
      - belief: With one leg missing, the assistant is safe.
        reply: The trifecta covers only theft. Planted text can still have a record changed, a message deleted or a false answer given.
    discuss:
      - question: An assistant reads your inbox and sends replies as you. Where are its three legs, and which would you cut?
        listenFor: Your mail is private, anyone can write to you, and sending is a way out. Any cut will do if they name the work that it loses.
  - title: What is left
    minutes: 8
    mode: present
    steps: [first-attack/link-check, first-attack/approval]
    say:
      - Back to Ana's two emails. One has a payment link on another host, and the link check stops it. The other just asks for her card details.
      - That one has the right tool, the right recipient and no link. It is a residual risk, so we write it down and name an owner.
      - A reviewer can catch it, but must read the honest itinerary too. Held means stopped for as long as that person pays attention.
    misconceptions:
      - belief: Have a person approve everything, and the problem is solved.
        reply: Picture your two-hundredth approval of the day. Let code refuse what it can, and save the person for what it cannot judge.
    discuss:
      - question: You run the airline. Would you review every email, accept the risk, or change the product? Who should decide?
        listenFor: The cost of review set against the harm, and one named person who decides. Some may suggest a fixed itinerary template, which leaves the model no words to choose.
  - title: What to keep
    minutes: 3
    mode: present
    steps: [first-attack/takeaways]
    say:
      - The last board has three controls on, and Human approval is off again. The model obeys every order, four of the five attacks stop, and all of Ana's work gets done.
      - Ask four questions of any assistant. Whose text does it read? What could it do if it obeyed? Which code stops that? Who owns what is left?
