"""What holds across code: which threads agree, where they meet, and what calls do.

It is built on the model, and knows nothing of rules, edits or findings. See docs/lockstep.md.
"""
