// Every intrinsic that the executor has, as one module of bitcode.
#include "images.h"
#include "lanes.h"
#include "matrix.h"
#include "memory.h"
#include "numbers.h"
#include "services.h"
#include "threads.h"
