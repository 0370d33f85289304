# The CUDA build. For HIP, see docs/guides/devices.md.
cmake_minimum_required(VERSION 3.18)
project(gpu_example CUDA)

add_library(kernels MODULE host.cu)
set_target_properties(kernels PROPERTIES PREFIX "" CUDA_STANDARD 17)
# Outside this repository, `opspec init header .` gives you opspec.h.
target_include_directories(kernels PRIVATE ../../src/opspec/include)
