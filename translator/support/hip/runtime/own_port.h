// For a project that has an AMD port of its own, in a header that maps CUDA's names with macros.
// That header redefines this macro to take `own`, so its configuration means what it always did.
#ifndef XLATE_EITHER
#define XLATE_EITHER(own, translated) translated
#endif
