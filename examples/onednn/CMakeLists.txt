# micromamba create -y -p "$PWD/build/onednn" -c conda-forge onednn
# cmake -B build -DCMAKE_PREFIX_PATH="$PWD/build/onednn"
# cmake --build build && ctest --test-dir build --output-on-failure
cmake_minimum_required(VERSION 3.20)
project(opspec_onednn CXX)

find_package(dnnl 3 CONFIG REQUIRED)
add_library(kernels MODULE kernels.cpp)
set_target_properties(kernels PROPERTIES PREFIX "" CXX_STANDARD 20)
target_compile_definitions(kernels PRIVATE ONEDNN_VERSION="${dnnl_VERSION}")
target_include_directories(kernels PRIVATE ../../src/opspec/include)
target_link_libraries(kernels PRIVATE DNNL::dnnl)

enable_testing()
set(OPSPEC_ARGS "" CACHE STRING "More options of opspec check, such as --op;conv")
add_test(NAME opspec COMMAND opspec check $<TARGET_FILE:kernels> ${OPSPEC_ARGS})
