CUDA_PATH ?= /usr/local/cuda
NVCC      ?= $(CUDA_PATH)/bin/nvcc

SMS := 75 80
GENCODE := $(foreach sm,$(SMS),-gencode arch=compute_$(sm),code=sm_$(sm))

NVCCFLAGS := -std=c++14 -O2 $(GENCODE) \
             -Xcompiler -Wall,-Wextra \
             --use_fast_math
ifdef DEBUG
  NVCCFLAGS += -G
endif

CXXFLAGS += -std=c++14 -O2 -I$(CUDA_PATH)/include
LDLIBS   += -L$(CUDA_PATH)/lib64 -lcudart
