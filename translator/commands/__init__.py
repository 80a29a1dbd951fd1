"""The command line. Each command is a thin caller of the core."""
