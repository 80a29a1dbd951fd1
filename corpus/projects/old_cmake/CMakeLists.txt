cmake_minimum_required(VERSION 3.5)
project(ballots)

find_package(CUDA 9.0 REQUIRED)
if(CUDA_VERSION VERSION_LESS 9.0)
  message(FATAL_ERROR "The warp functions need CUDA 9")
endif()

set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -Wall")
set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -O2 -gencode arch=compute_75,code=sm_75")
list(APPEND CUDA_NVCC_FLAGS -std=c++14 -DMODULUS=3 -Xptxas -v)

include_directories(${CUDA_INCLUDE_DIRS})

set(SOURCES src/main.cpp src/count.cu)
cuda_add_executable(program ${SOURCES} OPTIONS -lineinfo -DREMAINDER=1)
target_link_libraries(program ${CUDA_LIBRARIES})
