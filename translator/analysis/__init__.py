"""What holds across code: which threads agree, where they meet, and what calls do.

It is built on the model, and knows nothing of rules, edits or findings.
docs/architecture.md says what it follows and what it guesses.
"""
