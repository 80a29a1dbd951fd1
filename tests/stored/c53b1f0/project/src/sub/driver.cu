#include <cuda.h>
int n = cuFuncGetParamInfo(); // grцЯe
int m = cudaLegacyCall(); // Ошибка памяти
int t = trace(1) + oldName;
