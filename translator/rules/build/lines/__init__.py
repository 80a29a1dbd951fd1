"""What Makefiles and shell scripts share: variables, and the command lines that use them."""
