// Runs the kernels of ../device with CUDA or HIP, with opspec's margins around every buffer.
#include <list>
#include <vector>

#include "runtime.h"

OPSPEC_NAME("GPU example");

// What the kernels use of OpenCL.
#define KERNEL __global__
#define FUNCTION static __device__
#define GLOBAL
FUNCTION long get_global_id(int) { return static_cast<long>(blockIdx.x) * blockDim.x + threadIdx.x; }
FUNCTION float vload_half(long i, const half *x) { return __half2float(x[i]); }
FUNCTION void vstore_half_rte(float value, long i, half *y) { y[i] = __float2half_rn(value); }

#include "../device/problem.h"
#include "../device/kernels.h"

template <typename Kernel>
static int launch(Kernel *kernel, problem p, std::initializer_list<const opspec_tensor *> tensors) {
    // The inputs come back too, so that a write to one of them is seen.
    std::list<OnDevice> copies;
    std::vector<void *> pointers, arguments;
    for (const opspec_tensor *tensor : tensors) pointers.push_back(copies.emplace_back(OPSPEC_REGION(*tensor)).data());
    for (void *&pointer : pointers) arguments.push_back(&pointer);
    arguments.push_back(&p);

    const unsigned block = 256, blocks = (p.count + block - 1) / block;
    if (blocks) require(GPU(LaunchKernel)(HANDLE(kernel), dim3(blocks), dim3(block), arguments.data(), 0, nullptr));
    return OPSPEC_OK;
}

#define LAUNCH(kernel, p, ...) launch(kernel, p, {__VA_ARGS__})
#include "../device/operators.h"
