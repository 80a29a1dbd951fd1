"""Rules turn a file into edits and findings. `rule.py` says how one declares itself."""
