# Needs cuDNN 9: the system's, or NVIDIA's wheel nvidia-cudnn-cu13 in the `python3` on the path.
cmake_minimum_required(VERSION 3.18)
project(cudnn_example CXX)
option(TRANSFORMS "Check the FFT and Winograd algorithms, in place of the others" OFF)

find_package(CUDAToolkit REQUIRED)
execute_process(COMMAND python3 -c "import nvidia.cudnn as c; print(list(c.__path__)[0], end='')"
                OUTPUT_VARIABLE WHEEL ERROR_QUIET)
find_path(CUDNN_INCLUDE cudnn.h HINTS ${WHEEL}/include REQUIRED)
find_library(CUDNN_LIBRARY NAMES libcudnn.so.9 HINTS ${WHEEL}/lib REQUIRED)

add_library(kernels MODULE kernels.cpp)
set_target_properties(kernels PROPERTIES PREFIX "" CXX_STANDARD 17)
target_compile_definitions(kernels PRIVATE $<$<BOOL:${TRANSFORMS}>:TRANSFORMS>)
# Outside this repository, `opspec init header .` gives you opspec.h.
target_include_directories(kernels PRIVATE ../../src/opspec/include ${CUDNN_INCLUDE})
target_link_libraries(kernels PRIVATE ${CUDNN_LIBRARY} CUDA::cudart_static)
