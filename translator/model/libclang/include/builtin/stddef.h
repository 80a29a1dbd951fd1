// libclang's wheel lacks the compiler's own headers. This folder has enough of them to parse.
#pragma once
typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef decltype(nullptr) nullptr_t;
typedef struct {
  long double widest;
} max_align_t;
#define NULL __null
#define offsetof(Type, member) __builtin_offsetof(Type, member)
