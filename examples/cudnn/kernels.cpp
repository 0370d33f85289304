// cuDNN's convolutions, with each algorithm as a variant. The workspace is guarded like an operand.
#include <cudnn.h>

#include <climits>
#include <cstring>

#include "../gpu/runtime.h"

#define QUOTED(text) #text
#define DOTTED(major, minor, patch) QUOTED(major.minor.patch)
OPSPEC_NAME(DOTTED(CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL));
OPSPEC_MARGINS(4096);
OPSPEC_ALIGN(256);

// Two builds, so that the transforms' allowance does not loosen the checks of the other algorithms.
#ifdef TRANSFORMS
OPSPEC_ALLOW("unchecked-arguments transform");
OPSPEC_VARIANTS("fft fft-tiling winograd winograd-nonfused");
#else
OPSPEC_ALLOW("unchecked-arguments");
OPSPEC_VARIANTS("implicit-gemm precomputed gemm atomic");
#endif

namespace {

enum Pass { FORWARD, DATA, FILTER };
const int NONE = -1;
const size_t LARGEST_WORKSPACE = 256 << 20;

#define FWD(name) CUDNN_CONVOLUTION_FWD_ALGO_##name
#define BWD_DATA(name) CUDNN_CONVOLUTION_BWD_DATA_ALGO_##name
#define BWD_FILTER(name) CUDNN_CONVOLUTION_BWD_FILTER_ALGO_##name
const struct {
    const char *variant;
    int of_pass[3];
} ALGORITHMS[] = {
    {"implicit-gemm", {FWD(IMPLICIT_GEMM), BWD_DATA(1), BWD_FILTER(1)}},
    {"precomputed", {FWD(IMPLICIT_PRECOMP_GEMM), NONE, BWD_FILTER(3)}},
    {"gemm", {FWD(GEMM), NONE, NONE}},
    {"atomic", {NONE, BWD_DATA(0), BWD_FILTER(0)}},
    {"fft", {FWD(FFT), BWD_DATA(FFT), BWD_FILTER(FFT)}},
    {"fft-tiling", {FWD(FFT_TILING), BWD_DATA(FFT_TILING), BWD_FILTER(FFT_TILING)}},
    {"winograd", {FWD(WINOGRAD), BWD_DATA(WINOGRAD), NONE}},
    {"winograd-nonfused", {FWD(WINOGRAD_NONFUSED), BWD_DATA(WINOGRAD_NONFUSED), BWD_FILTER(WINOGRAD_NONFUSED)}},
};

struct Declined {
    const char *reason;
};

// A call that cuDNN does not offer is declined. Any other error fails, a broken installation included.
void check(cudnnStatus_t status) {
    bool broken = status == CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER ||
                  status == CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART ||
                  status == CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING ||
                  status == CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE;
    if (CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_NOT_SUPPORTED && !broken)
        throw Declined{cudnnGetErrorString(status)};
    if (status != CUDNN_STATUS_SUCCESS) fail(cudnnGetErrorString(status));
}

// The handle, and the descriptors that every call sets anew.
struct Context {
    cudnnHandle_t handle;
    cudnnTensorDescriptor_t x, y, bias;
    cudnnFilterDescriptor_t w;
    cudnnConvolutionDescriptor_t window;

    Context() {
        if (cudnnStatus_t status = cudnnCreate(&handle)) fail(cudnnGetErrorString(status));
        for (auto *tensor : {&x, &y, &bias}) check(cudnnCreateTensorDescriptor(tensor));
        check(cudnnCreateFilterDescriptor(&w));
        check(cudnnCreateConvolutionDescriptor(&window));
    }
};

int algorithm_for(const char *variant, Pass pass) {
    for (auto &entry : ALGORITHMS)
        if (!strcmp(entry.variant, variant) && entry.of_pass[pass] != NONE) return entry.of_pass[pass];
    throw Declined{"no such algorithm for this operator"};
}

// The first `count` values as cuDNN's ints. The header fills what lies past a rank with neutral values.
struct Ints {
    int values[OPSPEC_MAX_RANK];
    Ints(const int64_t *wide, int count) {
        for (int i = 0; i < count; i++) {
            if (wide[i] > INT_MAX) throw Declined{"cuDNN takes 32-bit sizes"};
            values[i] = wide[i];
        }
    }
};

using Tensor = const opspec_tensor &;

// Sets the descriptors of the forward convolution from x to y.
template <typename Args> void describe(const Context &c, const Args *a, Tensor x, Tensor w, Tensor y) {
    if (!x.count || !w.count || !y.count) throw Declined{"cuDNN has no empty tensors"};
    if (memcmp(a->pads_begin, a->pads_end, sizeof a->pads_end)) throw Declined{"cuDNN pads both ends alike"};
    int axes = a->spatial_rank == 3 ? 3 : 2, rank = axes + 2; // One axis runs as two.
    cudnnDataType_t sum = x.dtype == OPSPEC_FLOAT64 ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT, type = sum;
    if (x.dtype == OPSPEC_FLOAT16) type = CUDNN_DATA_HALF;
    if (x.dtype == OPSPEC_BFLOAT16) type = CUDNN_DATA_BFLOAT16;
    const int64_t bias_shape[] = {1, a->out.shape[1], 1, 1, 1};
    Ints pads(a->pads_begin, axes), strides(a->strides, axes), dilations(a->dilations, axes);

    check(cudnnSetTensorNdDescriptorEx(c.x, CUDNN_TENSOR_NCHW, type, rank, Ints(x.shape, rank).values));
    check(cudnnSetTensorNdDescriptorEx(c.y, CUDNN_TENSOR_NCHW, type, rank, Ints(y.shape, rank).values));
    check(cudnnSetTensorNdDescriptorEx(c.bias, CUDNN_TENSOR_NCHW, type, rank, Ints(bias_shape, rank).values));
    check(cudnnSetFilterNdDescriptor(c.w, type, CUDNN_TENSOR_NCHW, rank, Ints(w.shape, rank).values));
    check(cudnnSetConvolutionNdDescriptor(c.window, axes, pads.values, strides.values, dilations.values,
                                          CUDNN_CROSS_CORRELATION, sum));
    check(cudnnSetConvolutionGroupCount(c.window, a->groups));
    // By default cuDNN may round float32 operands to TF32.
    check(cudnnSetConvolutionMathType(c.window, type == sum ? CUDNN_FMA_MATH : CUDNN_TENSOR_OP_MATH));
}

// One of x, w and y is the result, as `pass` says.
template <typename Args> int run(const Args *a, Pass pass, Tensor x, Tensor w, Tensor y, Tensor bias = {}) try {
    static const Context c;
    int algorithm = algorithm_for(OPSPEC_VARIANT(a), pass);
    auto forward = static_cast<cudnnConvolutionFwdAlgo_t>(algorithm);
    auto data = static_cast<cudnnConvolutionBwdDataAlgo_t>(algorithm);
    auto filter = static_cast<cudnnConvolutionBwdFilterAlgo_t>(algorithm);
    if (opspec_size_of(bias.dtype) == 2) throw Declined{"adding a 16-bit bias would round twice"};
    describe(c, a, x, w, y);

    size_t bytes = 0;
    if (pass == FORWARD)
        check(cudnnGetConvolutionForwardWorkspaceSize(c.handle, c.x, c.w, c.window, c.y, forward, &bytes));
    if (pass == DATA)
        check(cudnnGetConvolutionBackwardDataWorkspaceSize(c.handle, c.w, c.y, c.window, c.x, data, &bytes));
    if (pass == FILTER)
        check(cudnnGetConvolutionBackwardFilterWorkspaceSize(c.handle, c.x, c.y, c.window, c.w, filter, &bytes));
    if (bytes > LARGEST_WORKSPACE) throw Declined{"the wrapper gives no workspace over 256 MiB"};
    char *scratch = static_cast<char *>(OPSPEC_SCRATCH(a, bytes));
    const int64_t margin = opspec_margins;
    OnDevice workspace({scratch - margin, static_cast<int64_t>(bytes) + 2 * margin, margin});
    OnDevice on_x(OPSPEC_REGION(x)), on_w(OPSPEC_REGION(w)), on_y(OPSPEC_REGION(y));

    // The factors are doubles for float64, and else floats.
    const float floats[] = {0, 1};
    const double doubles[] = {0, 1};
    const void *zero = &floats[0], *one = &floats[1];
    if (x.dtype == OPSPEC_FLOAT64) {
        zero = &doubles[0];
        one = &doubles[1];
    }
    if (pass == FORWARD)
        check(cudnnConvolutionForward(c.handle, one, c.x, on_x.data(), c.w, on_w.data(), c.window, forward,
                                      workspace.data(), bytes, zero, c.y, on_y.data()));
    if (pass == DATA)
        check(cudnnConvolutionBackwardData(c.handle, one, c.w, on_w.data(), c.y, on_y.data(), c.window, data,
                                           workspace.data(), bytes, zero, c.x, on_x.data()));
    if (pass == FILTER)
        check(cudnnConvolutionBackwardFilter(c.handle, one, c.x, on_x.data(), c.y, on_y.data(), c.window, filter,
                                             workspace.data(), bytes, zero, c.w, on_w.data()));
    if (bias.data) {
        OnDevice on_bias(OPSPEC_REGION(bias));
        if (pass == FORWARD) check(cudnnAddTensor(c.handle, one, c.bias, on_bias.data(), one, c.y, on_y.data()));
        if (pass == DATA) check(cudnnAddTensor(c.handle, one, c.bias, on_bias.data(), one, c.x, on_x.data()));
    }
    return OPSPEC_OK;
} catch (Declined declined) {
    return OPSPEC_DECLINE(a, declined.reason);
}

} // namespace

int opspec_conv(const opspec_conv_args *a) { return run(a, FORWARD, a->x, a->w, a->out, a->bias); }

int opspec_conv_grad_input(const opspec_conv_grad_input_args *a) { return run(a, DATA, a->out, a->w, a->dy); }

int opspec_conv_grad_weight(const opspec_conv_grad_weight_args *a) {
    return run(a, FILTER, a->x, a->out, a->dy);
}

int opspec_conv_transpose(const opspec_conv_transpose_args *a) {
    for (int axis = 0; axis < a->spatial_rank; axis++)
        if (a->output_padding[axis] >= a->strides[axis])
            return OPSPEC_DECLINE(a, "no forward convolution has these shapes");
    return run(a, DATA, a->out, a->w, a->x, a->bias);
}
