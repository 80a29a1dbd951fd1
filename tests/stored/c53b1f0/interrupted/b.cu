int cudaOwn();
