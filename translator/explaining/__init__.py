"""What a finding's code means, and what a CUDA name becomes."""
