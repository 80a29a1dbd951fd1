"""Does what a command line asks of nvcc, with the translated sources and another compiler."""
