# cmake -B build && cmake --build build && ctest --test-dir build --output-on-failure
cmake_minimum_required(VERSION 3.20)
project(kernels C)

add_library(kernels MODULE kernels.c)
set_target_properties(kernels PROPERTIES PREFIX "")
target_link_libraries(kernels PRIVATE m)

# The test runs in this folder, so that it takes the settings of pyproject.toml.
enable_testing()
set(OPSPEC_ARGS "" CACHE STRING "More options of opspec check, such as --op;conv")
add_test(NAME opspec COMMAND opspec check $<TARGET_FILE:kernels> ${OPSPEC_ARGS}
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
