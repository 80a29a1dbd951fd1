"""Compiles standard input with hipRTC or NVRTC. Arguments: the library, its prefix, and options."""

import ctypes
import sys

path, prefix, *options = sys.argv[1:]
library = ctypes.CDLL(path)
program, size = ctypes.c_void_p(), ctypes.c_size_t()
source = sys.stdin.buffer.read()
library[prefix + "CreateProgram"](ctypes.byref(program), source, b"kernel.cu", 0, None, None)
arguments = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
status = library[prefix + "CompileProgram"](program, len(options), arguments)
library[prefix + "GetProgramLogSize"](program, ctypes.byref(size))
log = ctypes.create_string_buffer(size.value + 1)
library[prefix + "GetProgramLog"](program, log)
print(log.value.decode(), file=sys.stderr)
sys.exit(status)
