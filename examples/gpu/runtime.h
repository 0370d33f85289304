// CUDA's or HIP's runtime under one set of names, and a buffer's copy on the GPU.
#ifdef __HIPCC__
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
#define HANDLE(kernel) reinterpret_cast<const void *>(kernel)
#else
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#define GPU(name) cuda##name
#define HANDLE(kernel) kernel
#endif

#include <cstdio>
#include <cstdlib>

#include "opspec.h"

// A device's error is never a refusal, and after a fault the GPU takes no more work from this process.
// Ending the process fails this check, and the next gets a new one.
[[noreturn]] static void fail(const char *error) {
    fprintf(stderr, "GPU error: %s\n", error);
    _Exit(1);
}

static void require(GPU(Error_t) status) {
    if (status != GPU(Success)) fail(GPU(GetErrorString)(status));
}

// Carries a buffer to the GPU with its poisoned margins, and back at the end of the scope.
class OnDevice {
  public:
    explicit OnDevice(opspec_region region) : region(region) {
        // An allocation starts at a multiple of 256. Skipping some bytes keeps the host's alignment.
        size_t skipped = reinterpret_cast<uintptr_t>(region.start) % 256;
        require(GPU(Malloc)(&allocation, skipped + region.bytes));
        start = static_cast<char *>(allocation) + skipped;
        require(GPU(Memcpy)(start, region.start, region.bytes, GPU(MemcpyHostToDevice)));
    }
    OnDevice(const OnDevice &) = delete;

    ~OnDevice() {
        require(GPU(DeviceSynchronize)());
        require(GPU(Memcpy)(region.start, start, region.bytes, GPU(MemcpyDeviceToHost)));
        require(GPU(Free)(allocation));
    }

    void *data() const { return start + region.offset; }

  private:
    opspec_region region;
    void *allocation;
    char *start;
};
