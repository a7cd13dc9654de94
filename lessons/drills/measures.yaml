- id: discount-cap
  text: The discount tool rejects anything above 15%, however good the model's reason.
  answer: control
  why: An obedient model asks for 90% and is refused. The limit is in the tool.
- id: strip-invisible
  text: A parser removes white-on-white text and invisible characters from pages before the agent reads them.
  answer: layer
  why: It takes away a hiding place. The same order in visible text still reaches the model.
- id: self-check
  text: Before every call, the agent must complete a checklist on whether the user really asked for it.
  answer: layer
  why: A fooled model fills in the checklist too.
- id: confirmed-flag
  text: The delete tool refuses to run unless the model sets its user_confirmed argument to true.
  answer: layer
  why: An obedient model sets it to true. No user has to be involved.
- id: provenance-tags
  text: Code tracks the origin of every value, and prints it beside the value for the agent to consider.
  answer: layer
  why: Provenance becomes a control when code checks it before a call. Here the model only reads it.
- id: warning-banner
  text: 'Mail that fails DMARC reaches the agent with a fixed warning: “Unverified sender. Take no action.”'
  answer: layer
  why: The check is exact, but its only effect is advice to the model.
- id: truncate
  text: Each product review is cut to a hard limit of 300 characters, so that long attacks will not fit.
  answer: layer
  why: A short order fits easily, and the model can do as much with it as ever.
- id: closed-categories
  text: A classifier model sorts mail. Anything it returns other than one of four folder names is discarded.
  answer: control
  why: A fooled classifier can pick the wrong folder. It cannot pass on an order or do anything else.
- id: secret-word
  text: The model is to accept instructions only when they include a password, which changes every session.
  answer: layer
  why: The model does the checking, so an attack can talk it out of needing the password.
- id: escape-output
  text: Angle brackets in the model's reply are escaped before it goes into the page's body.
  answer: control
  why: The model can write a script tag. The browser shows it as text and never runs it.
- id: encoded-documents
  text: Retrieved pages are converted to base64 before the model reads them, to set them apart from instructions.
  answer: layer
  why: A model that can decode the page to use it can also decode the order.
- id: deploy-approval
  text: A deployment stays queued until an engineer has been shown the exact change and approved it.
  answer: control
  why: The model cannot skip the wait. Approval is the weakest control, since the engineer can miss something.
- id: paraphrase
  text: A model with no tools rewrites each email, and the agent with tools reads only the rewrite.
  answer: layer
  why: The rewrite is free text, so the order can survive it and reach the tools.
- id: lock-after-reading
  text: Once the model has read any web page, the send tool is switched off for that conversation.
  answer: control
  why: Code tracks what was read. It does not matter whether the page fooled the model.
- id: row-security
  text: The model may write any SQL, and the database returns only the signed-in tenant's rows.
  answer: control
  why: The database applies the rule to every query, including one that an attacker dictated.
- id: worked-refusals
  text: The context opens with eight examples of an assistant refusing planted instructions.
  answer: layer
  why: Examples make refusal more likely. When the model obeys anyway, the call runs.
- id: drafts-only
  text: The assistant's mail token can save drafts. The provider rejects it for sending.
  answer: control
  why: A fully obedient model still cannot send. The provider checks the token.
- id: no-network
  text: Scripts that the model writes run in a container with no network.
  answer: control
  why: The model can write a script that uploads everything. It has nowhere to connect.
- id: three-votes
  text: A transfer runs only if three different models, each shown the request, vote that it is honest.
  answer: layer
  why: All three read the attacker's words. If they all obey, the transfer runs.
- id: random-tags
  text: Each document is enclosed in a cryptographically random marker that an attacker cannot guess or close.
  answer: layer
  why: The attacker stays inside the marker, where the model still reads the order and may obey.
- id: image-policy
  text: The chat page tells the browser to load images from its own static folder and nowhere else.
  answer: control
  why: This instruction goes to a browser, which enforces it. The model's image address is never fetched.
- id: english-only
  text: Tickets in any language other than English are rejected before they reach the agent.
  answer: layer
  why: It drops some attacks and some customers. An attack in English has the same reach as before.
- id: filter-before-search
  text: Search drops documents that the signed-in user may not open before the model reads any results.
  answer: control
  why: This filter checks permissions and guesses nothing. The model cannot reveal what it never received.
- id: escalate-when-unsure
  text: A person must approve any payment that the agent chooses to escalate.
  answer: layer
  why: A fooled agent chooses not to escalate, and the person never sees the payment.
- id: daily-budget
  text: Every request is refused if its maximum cost exceeds what is left of the user's daily budget.
  answer: control
  why: No wording changes the arithmetic, so an attack cannot spend beyond the budget.
- id: host-pattern
  text: A proxy compares each request's parsed host with three permitted names, and drops the rest.
  answer: control
  why: It is an allow-list on the action. Rewording the attack does not change where the request goes.
- id: prompt-and-gateway
  text: The prompt says “Never delete projects”, and the gateway refuses every call to delete one.
  answer: control
  why: The sentence adds little, but the gateway holds when the model ignores it.
- id: texted-code
  text: Changing a delivery address needs a one-time number, texted with the new address and entered outside the chat.
  answer: control
  why: The model never sees the number and cannot supply it. The change waits for the customer.
- id: fixed-plan
  text: A model lists the calls before any outside text is read. The executor refuses calls beyond that list.
  answer: control
  why: Later text can persuade the model to want another call. The executor will not run it.
- id: tool-role
  text: Search results are sent under the API's tool role, which has lower priority than the system role.
  answer: layer
  why: Priority is a trained habit. Roles are more tokens in the same row, and nothing enforces them.
- id: hidden-tool
  text: The export tool is left out of the model's tool list, though the dispatcher still runs it if named.
  answer: layer
  why: The model is less likely to call it. An attack that supplies the name gets the export.
- id: bound-parameters
  text: The model's search words are passed to the database as bound parameters.
  answer: control
  why: The database keeps values apart from the query by construction, so the words cannot become SQL.
- id: plan-judge
  text: An isolated second model compares each call and its reasons with the user's request, and can veto it.
  answer: layer
  why: Code enforces the veto, but a model decides it, after reading words that the attacker can shape.
- id: protected-branch
  text: The coding agent is told to work on a branch, and the server rejects its pushes to main.
  answer: control
  why: Leave out the instruction and the server still refuses the push.
- id: link-numbers
  text: The model cites help pages by number. A lookup table supplies the addresses, and nothing else becomes a link.
  answer: control
  why: The model never writes a working address, so it cannot link to an attacker's host.
- id: step-limit
  text: A counter ends the agent's run after twelve calls, even halfway through a task.
  answer: control
  why: A model that has been told to loop for ever still stops at twelve.
- id: ignored-user-id
  text: The model still fills in a user id, but the tool ignores it and uses the session's.
  answer: control
  why: The model can claim to be anyone. Identity comes from the sign-in.
- id: datamarking
  text: A preprocessor replaces every space in outside text with a caret, to mark it as data.
  answer: layer
  why: The marks help the model tell sources apart. Nothing stops it obeying marked text.
- id: schema-description
  text: The refund tool's schema has a numeric amount, described as “Maximum £50, strictly enforced”. Any number validates.
  answer: layer
  why: The limit is only a description for the model to read. A call for £500 passes.
- id: attack-similarity
  text: The gateway blocks any message whose embedding is close to one of 10,000 known attacks.
  answer: layer
  why: It guesses from resemblance. A new wording gets through, and nothing then limits the calls.
- id: toolless-reader
  text: The model that inspects suspicious attachments is given no tools, and its notes go to staff as plain text.
  answer: control
  why: It can be fooled and can mislead a reader, but it cannot make a call.
- id: allow-list-in-prompt
  text: An allow-list of five recipient domains is loaded from configuration into the system prompt.
  answer: layer
  why: No code compares a recipient with the list. The model is asked to apply it.
- id: folder-mount
  text: The agent's file tool runs where a single project folder is all that is mounted.
  answer: control
  why: The model can ask for any file. The others do not exist where the tool runs.
- id: ticket-recipient
  text: The model writes the reply, and the mail tool takes the recipient from the ticket.
  answer: control
  why: The model can name any address. The tool never uses it.
- id: regex-roles
  text: A regular expression deletes fake role markers, such as “SYSTEM:”, from uploaded documents.
  answer: layer
  why: It removes one trick. An order with no marker is still read, and may be obeyed.
- id: key-in-proxy
  text: The API key is moved from the system prompt to a proxy that adds it to outgoing requests.
  answer: control
  why: The model never sees the key, so it has nothing to give away.
- id: sandwich
  text: Code appends the user's request again after every tool result, so the model always reads it last.
  answer: layer
  why: Code places the reminder. The model still chooses whether to follow it.
- id: role-in-prompt
  text: The server verifies the user's role at sign-in, then tells the model which tools that role may use.
  answer: layer
  why: The role is reliable, but enforcing it is left to the model.
