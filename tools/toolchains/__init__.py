"""The real compilers and programs that the tests use. Each module with `PARTS` sets some up."""
