"""Types from libclang, for a project that has a compile_commands.json."""
