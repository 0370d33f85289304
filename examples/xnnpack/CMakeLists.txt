# apt-get install cmake libxnnpack-dev libpthreadpool-dev
# cmake -B build && cmake --build build && ctest --test-dir build --output-on-failure
cmake_minimum_required(VERSION 3.20)
project(opspec_xnnpack C)

find_path(XNNPACK_INCLUDE xnnpack.h REQUIRED)
find_library(XNNPACK_LIBRARY XNNPACK REQUIRED)
# XNNPACK does not know its own version, but Debian's package does.
execute_process(COMMAND dpkg-query --show --showformat=\${Version} libxnnpack-dev OUTPUT_VARIABLE version)
add_library(kernels MODULE kernels.c)
set_target_properties(kernels PROPERTIES PREFIX "")
target_compile_definitions(kernels PRIVATE XNNPACK_VERSION="${version}")
target_include_directories(kernels PRIVATE ../../src/opspec/include ${XNNPACK_INCLUDE})
target_link_libraries(kernels PRIVATE ${XNNPACK_LIBRARY})

enable_testing()
set(OPSPEC_ARGS "" CACHE STRING "More options of opspec check, such as --op;conv")
add_test(NAME opspec COMMAND opspec check $<TARGET_FILE:kernels> ${OPSPEC_ARGS})
