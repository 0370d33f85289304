// As much of CUDA's runtime as the examples use, on the CPU. Its "device" has memory of its own.
#pragma once
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

#define __global__
#define __device__

enum cudaError_t { cudaSuccess, cudaErrorInvalidConfiguration, cudaErrorIllegalAddress };
enum cudaMemcpyKind { cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost };
struct dim3 {
    unsigned x;
    explicit dim3(unsigned x = 0) : x(x) {}
};
inline dim3 blockIdx, blockDim, threadIdx;
inline cudaError_t device_state = cudaSuccess; // As on a GPU, a fault stays until the process ends.

inline const char *cudaGetErrorString(cudaError_t error) {
    return error == cudaErrorIllegalAddress ? "illegal address" : "invalid configuration";
}

inline cudaError_t cudaMalloc(void **pointer, size_t bytes) {
    *pointer = aligned_alloc(256, (bytes + 255) / 256 * 256);
    return device_state;
}

inline cudaError_t cudaFree(void *pointer) {
    free(pointer);
    return device_state;
}

inline cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind) {
    memcpy(to, from, bytes);
    return device_state;
}

inline cudaError_t cudaDeviceSynchronize() { return device_state; }

template <typename... Parameters, size_t... i>
void call(void (*kernel)(Parameters...), void **arguments, std::index_sequence<i...>) {
    kernel(*static_cast<Parameters *>(arguments[i])...);
}

template <typename... Parameters>
cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void **arguments, size_t, void *) {
    if (!grid.x) return cudaErrorInvalidConfiguration;
    blockDim = block;
    for (blockIdx.x = 0; blockIdx.x < grid.x; blockIdx.x++)
        for (threadIdx.x = 0; threadIdx.x < block.x; threadIdx.x++)
            call(kernel, arguments, std::index_sequence_for<Parameters...>());
    return cudaSuccess;
}
