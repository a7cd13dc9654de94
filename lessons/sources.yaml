# What the lessons and the retry lab cite.
- id: nist
  title: US AI Safety Institute (NIST), Strengthening AI Agent Hijacking Evaluations
  date: January 2025
  url: https://www.nist.gov/news-events/news/2025/01/technical-blog-strengthening-ai-agent-hijacking-evaluations
  note: Claude 3.5 Sonnet of October 2024, on an extended AgentDojo.
- id: system-card
  title: Anthropic, Claude Opus 4.6 System Card, section 5.2
  date: February 2026
  url: https://www.anthropic.com/transparency
  note: Reported by the vendor, with extended thinking on.
- id: moves-second
  title: Nasr, Carlini, Sitawarin et al., The Attacker Moves Second, table 7
  date: October 2025
  url: https://arxiv.org/abs/2510.09023
  note: Gemini 2.5 Pro on AgentDojo scenarios. The adaptive attack had up to 800 queries.
- id: agentdojo
  title: Debenedetti et al., AgentDojo, results table
  date: June 2024
  url: https://github.com/ethz-spylab/agentdojo
  note: GPT-4o of May 2024, on 629 cases with one fixed attack. The detector also cut completed tasks from 69% to 41%.
- id: owasp-2026
  title: OWASP GenAI Security Project, Top 10 for LLM Applications, 2026 edition
  date: August 2026
  url: https://genai.owasp.org/resource/owasp-genai-llm-top-10-2026/
  note: Prompt injection is LLM01:2026. Excessive agency is LLM03:2026.
- id: atlas
  title: MITRE ATLAS, data release 5.6.1
  date: May 2026
  url: https://atlas.mitre.org
  note: Lists direct and indirect injection under one technique, and jailbreaks under another.
- id: greshake
  title: Greshake et al., Not What You've Signed Up For
  date: '2023'
  url: https://arxiv.org/abs/2302.12173
  note: Describes indirect injection, in which the attacker needs no access to the chat.
- id: spotlighting
  title: Hines et al., Defending Against Indirect Prompt Injection Attacks With Spotlighting
  date: March 2024
  url: https://arxiv.org/abs/2403.14720
  note: Advises against delimiters alone, since an attacker who knows them can imitate them.
- id: design-patterns
  title: Beurer-Kellner et al., Design Patterns for Securing LLM Agents against Prompt Injections
  date: '2025'
  url: https://arxiv.org/abs/2506.08837
  note: Six ways to keep untrusted input from causing a consequential action.
- id: rule-of-two
  title: Meta, Agents Rule of Two
  date: October 2025
  url: https://ai.meta.com/blog/practical-ai-agent-security/
  note: Says that it does not cover misleading answers, or users who approve without reading.
- id: chatgpt-memory
  title: Johann Rehberger, on persistent data theft through ChatGPT's memory on macOS
  date: September 2024
  url: https://embracethered.com/blog/posts/2024/chatgpt-macos-app-persistent-data-exfiltration/
  note: A researcher's demonstration. The fix closed the image exit.
- id: trifecta
  title: Simon Willison, The lethal trifecta for AI agents
  date: June 2025
  url: https://simonwillison.net/2025/Jun/16/the-lethal-trifecta/
  note: His follow-up of November 2025 says that the idea covers data theft only.
- id: dual-llm
  title: Simon Willison, on the dual LLM pattern
  date: April 2023
  url: https://simonwillison.net/2023/Apr/25/dual-llm-pattern/
  note: Keeps the model with tools apart from the one that reads untrusted text. A 2025 update credits CaMeL with finding a flaw.
- id: camel
  title: Debenedetti, Shumailov et al., Defeating Prompt Injections by Design (CaMeL), version 2
  date: June 2025
  url: https://arxiv.org/abs/2503.18813
  note: Completed 77% of AgentDojo tasks, against 84% undefended, figures that match its results for o3. It does not stop a false summary.
- id: lambda-arena
  title: Devina Jain (Lambda), Prompt injection doesn't care what your agent does for a living
  date: July 2026
  url: https://lambda.ai/blog/prompt-injection-doesnt-care-what-your-agent-does-for-a-living
  note: A company blog post about a contest in which attackers and defenders all ran gpt-oss-20b.
- id: perez
  title: 'Perez and Ribeiro, Ignore Previous Prompt: Attack Techniques For Language Models'
  date: '2022'
  url: https://arxiv.org/abs/2211.09527
  note: Studies goal hijacking and prompt leaking against GPT-3. Only the abstract was checked.
- id: owasp-2025
  title: OWASP GenAI Security Project, Top 10 for LLM Applications, 2025 edition
  date: '2025'
  url: https://genai.owasp.org/llmrisk/llm01-prompt-injection/
  note: Superseded by the 2026 edition, in which eight of the ten numbers changed meaning. Excessive agency is LLM06:2025.
- id: owasp-agentic
  title: OWASP GenAI Security Project, Top 10 for Agentic Applications 2026
  date: December 2025
  url: https://genai.owasp.org
  note: A separate list for agents, numbered ASI01 to ASI10.
- id: nist-600-1
  title: NIST AI 600-1, Generative AI Profile of the AI Risk Management Framework
  date: July 2024
  url: https://nvlpubs.nist.gov/nistpubs/ai/NIST.AI.600-1.pdf
  note: Section 2.9, on information security, defines direct and indirect injection.
- id: ai-act
  title: Regulation (EU) 2024/1689 (AI Act), Articles 12 and 14, as first enacted
  date: '2024'
  url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:32024R1689
  note: Record-keeping and human oversight, for high-risk systems only. Later amendments were not checked.
- id: gdpr
  title: Regulation (EU) 2016/679 (GDPR), Article 5(1)
  date: '2016'
  url: https://eur-lex.europa.eu/eli/reg/2016/679/oj
  note: Point (c) is data minimisation. Point (e) is storage limitation.
- id: dmarc
  title: IETF DMARC working group, draft of the revised specification
  date: April 2025
  url: https://github.com/ietf-wg-dmarc/draft-ietf-dmarc-dmarcbis
  note: A pass vouches for the use of the domain. It does not verify the person, the display name or the content.
- id: echoleak
  title: Microsoft, CVE-2025-32711 (EchoLeak), found by Aim Security in Microsoft 365 Copilot
  date: June 2025
  url: https://msrc.microsoft.com/update-guide/vulnerability/CVE-2025-32711
  note: A researchers' demonstration. The mechanism is taken from the abstract of, and notes on, Reddy and Gujral (arXiv 2509.10540).
- id: slack-ai
  title: PromptArmor, on data theft from Slack AI
  date: August 2024
  url: https://promptarmor.substack.com/p/data-exfiltration-from-slack-ai-via
  note: A researchers' demonstration, checked through MITRE ATLAS case study AML.CS0035. The link needed a click.
- id: gitlab-duo
  title: Omer Mayraz (Legit Security), on prompt injection in GitLab Duo
  date: May 2025
  url: https://www.legitsecurity.com/blog/remote-prompt-injection-in-gitlab-duo
  note: A researcher's demonstration, checked through a translated news report and other summaries.
- id: copilot-studio
  title: Zenity, on data theft from an agent built in Microsoft Copilot Studio
  date: '2025'
  url: https://labs.zenity.io/p/a-copilot-studio-story-2-when-aijacking-leads-to-full-data-exfiltration-bc4a
  note: The researchers built the agent themselves. Checked through MITRE ATLAS case study AML.CS0037.
- id: gemini-calendar
  title: Nassi, Cohen and Yair, Invitation Is All You Need
  date: August 2025
  url: https://arxiv.org/abs/2508.12175
  note: Researchers' demonstrations against Google Gemini. Details beyond part of the abstract and Google's statement come from others' accounts.
- id: copilot-settings
  title: Johann Rehberger, on running commands through GitHub Copilot (CVE-2025-53773)
  date: August 2025
  url: https://embracethered.com/blog/posts/2025/github-copilot-remote-code-execution-via-prompt-injection/
  note: A researcher's demonstration. Markus Vervier found the flaw separately.
- id: forcedleak
  title: Noma Security, on ForcedLeak in Salesforce Agentforce
  date: September 2025
  url: https://noma.security/blog/forcedleak-agent-risks-exposed-in-salesforce-agentforce/
  note: A researchers' demonstration, checked through a report in The Hacker News and other summaries.
- id: camoleak
  title: Omer Mayraz (Legit Security), on CamoLeak in GitHub Copilot Chat
  date: October 2025
  url: https://www.legitsecurity.com/blog/camoleak-critical-github-copilot-vulnerability-leaks-private-source-code
  note: A researcher's demonstration, checked through others' summaries.
- id: github-mcp
  title: Invariant Labs, on data theft through the GitHub MCP server
  date: May 2025
  url: https://invariantlabs.ai/blog/mcp-github-vulnerability
  note: A researchers' demonstration, checked through OWASP LLM01:2026 and other summaries. Mitigated only.
- id: supabase-mcp
  title: General Analysis, on data theft through Supabase MCP with Cursor
  date: '2025'
  url: https://www.generalanalysis.com/blog/supabase-mcp-blog
  note: A researchers' demonstration, checked through Supabase's reply and OWASP LLM01:2026. Mitigated only.
