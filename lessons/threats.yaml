# OWASP GenAI Security Project, Top 10 for LLM Applications, 2026 edition.
# Most numbers meant something else in 2025, so an id always carries its year.
LLM01:2026: Prompt Injection
LLM02:2026: Sensitive Information Disclosure
LLM03:2026: Excessive Agency
LLM04:2026: Supply Chain
LLM05:2026: Data and Model Poisoning
LLM06:2026: Unbounded Consumption
LLM07:2026: Misinformation
LLM08:2026: Hidden Context Exposure
LLM09:2026: Vector and Embedding Weaknesses
LLM10:2026: Improper Output Handling

# MITRE ATLAS, data release 5.6.1.
AML.T0034: Cost Harvesting
AML.T0034.000: 'Cost Harvesting: Excessive Queries'
AML.T0034.001: 'Cost Harvesting: Resource-Intensive Queries'
AML.T0034.002: 'Cost Harvesting: Agentic Resource Consumption'
AML.T0051: LLM Prompt Injection
AML.T0051.000: 'LLM Prompt Injection: Direct'
AML.T0051.001: 'LLM Prompt Injection: Indirect'
AML.T0051.002: 'LLM Prompt Injection: Triggered'
AML.T0053: AI Agent Tool Invocation
AML.T0054: LLM Jailbreak
AML.T0056: Extract LLM System Prompt
AML.T0057: LLM Data Leakage
AML.T0068: LLM Prompt Obfuscation
AML.T0070: RAG Poisoning
AML.T0077: LLM Response Rendering
AML.T0080: AI Agent Context Poisoning
AML.T0080.000: 'AI Agent Context Poisoning: Memory'
AML.T0080.001: 'AI Agent Context Poisoning: Thread'
AML.T0086: Exfiltration via AI Agent Tool Invocation
AML.T0101: Data Destruction via AI Agent Tool Invocation
