"""What happens to the edits and findings after the rules: suppressions, and comments kept."""
