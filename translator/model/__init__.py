"""What C++ means: the one place that rules ask. `questions.Model` is the way in.

It knows nothing of rules, edits or findings, and works out only what is asked for.
"""
