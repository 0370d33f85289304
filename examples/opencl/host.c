/* Runs the kernels of ../device on the first OpenCL device, with opspec's margins around every buffer. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

#include "../device/problem.h"
#include "opspec.h"

OPSPEC_NAME("OpenCL example");

enum { MOST_TENSORS = 3, BLOCK = 64 };

static const char source[] = {
#include "program.inc"
    0};
static cl_context context;
static cl_command_queue queue;
static cl_program program;

/* A device's error is never a refusal. Ending the process fails this check, and the next gets a new one. */
static void require(cl_int status, const char *call) {
    if (status == CL_SUCCESS) return;
    fprintf(stderr, "OpenCL error %d from %s\n", status, call);
    exit(1);
}
#define REQUIRE(call) require(call, #call)

static void start(void) {
    cl_platform_id platform;
    cl_device_id device;
    cl_int status;
    const char *text = source;
    REQUIRE(clGetPlatformIDs(1, &platform, NULL));
    REQUIRE(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    require(status, "clCreateContext");
    queue = clCreateCommandQueue(context, device, 0, &status);
    require(status, "clCreateCommandQueue");
    program = clCreateProgramWithSource(context, 1, &text, NULL, &status);
    require(status, "clCreateProgramWithSource");
    status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    if (status != CL_SUCCESS) {
        static char log[1 << 16];
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        fputs(log, stderr);
    }
    require(status, "clBuildProgram");
}

/* The list of tensors ends with NULL. */
static int launch(const char *name, problem p, const opspec_tensor *const *tensors) {
    if (!program) start();
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    require(status, "clCreateKernel");

    opspec_region regions[MOST_TENSORS];
    cl_mem buffers[MOST_TENSORS];
    int count = 0;
    for (; tensors[count]; count++) {
        opspec_region region = regions[count] = OPSPEC_REGION(*tensors[count]);
        buffers[count] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, region.bytes, region.start, &status);
        require(status, "clCreateBuffer");
        REQUIRE(clSetKernelArg(kernel, 2 * count, sizeof(cl_mem), &buffers[count]));
        REQUIRE(clSetKernelArg(kernel, 2 * count + 1, sizeof(cl_long), &region.offset));
    }
    REQUIRE(clSetKernelArg(kernel, 2 * count, sizeof p, &p));

    size_t block = BLOCK, threads = (p.count + BLOCK - 1) / BLOCK * BLOCK;
    if (threads) REQUIRE(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, &block, 0, NULL, NULL));

    /* The inputs come back too, so that a write to one of them is seen. */
    for (int i = 0; i < count; i++) {
        REQUIRE(clEnqueueReadBuffer(queue, buffers[i], CL_TRUE, 0, regions[i].bytes, regions[i].start, 0, NULL, NULL));
        REQUIRE(clReleaseMemObject(buffers[i]));
    }
    REQUIRE(clReleaseKernel(kernel));
    return OPSPEC_OK;
}

#define LAUNCH(kernel, p, ...) launch("run_" #kernel, p, (const opspec_tensor *[]){__VA_ARGS__, NULL})
#include "../device/operators.h"
