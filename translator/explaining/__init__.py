"""What a finding's code means."""
