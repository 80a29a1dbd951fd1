#include <hip/hip_runtime.h>
#include <logging.h>
int n = cuFuncGetParamInfo(); // grцЯe
int m = cudaLegacyCall(); // Ошибка памяти
int t = log_value(0, 1) + newName;
