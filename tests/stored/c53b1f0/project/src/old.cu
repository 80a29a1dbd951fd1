cudaError_t last;
