cmake_minimum_required(VERSION 3.18)
project(polynomial LANGUAGES CXX CUDA)

set(CMAKE_CUDA_STANDARD 14)
set(CMAKE_CUDA_ARCHITECTURES 75 80)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -lineinfo -Xcompiler -Wall,-Wextra")

find_package(CUDAToolkit REQUIRED)

add_subdirectory(kernels)

add_executable(program app/main.cpp)
target_link_libraries(program PRIVATE polynomial CUDA::cudart)
