"""What a build says of how each unit is compiled."""
