"""Rules and parts of rules that serve every C++ target."""
