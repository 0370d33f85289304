/* XNNPACK's convolutions and its fully connected operator, in float32, int8 and uint8. */
#include <string.h>
#include <xnnpack.h>
#include "opspec.h"

OPSPEC_NAME("XNNPACK " XNNPACK_VERSION);
OPSPEC_ORDER("nhwc ohwi");
OPSPEC_OPT_IN("clamp_min clamp_max");
/* It may read XNN_EXTRA_BYTES past an input. It turns subnormals off, and its final clamp drops a NaN. */
OPSPEC_ALLOW("over-read=16 flush-to-zero finite-inputs unchecked-arguments");

#define NEED(condition, why) if (!(condition)) return OPSPEC_DECLINE(a, why)

/* Creates an operator, gives it its buffers and runs it. XNNPACK's other error codes fail the check. */
#define RETURN_RUN(name, sizes, input, ...) do { \
    xnn_operator_t op = NULL; \
    enum xnn_status status = xnn_initialize(NULL); \
    if (!status) status = xnn_create_##name(__VA_ARGS__, &op); \
    if (!status) status = xnn_setup_##name(op, sizes, input.data, a->out.data, NULL); \
    if (!status) status = xnn_run_operator(op, NULL); \
    if (op) xnn_delete_operator(op); \
    NEED(status != xnn_status_unsupported_parameter, "XNNPACK reports an unsupported parameter"); \
    return status == xnn_status_invalid_parameter ? OPSPEC_INVALID : (int)status; \
} while (0)

/* Runs of arguments that the operators share. opspec fills in a second axis, so 1-D is an image one wide. */
#define WINDOW a->pads_begin[0], a->pads_end[1], a->pads_end[0], a->pads_begin[1], \
    a->w.shape[2], a->w.shape[3], a->strides[0], a->strides[1], a->dilations[0], a->dilations[1], \
    a->groups, a->x.shape[1] / a->groups, a->out.shape[1] / a->groups, a->x.shape[1], a->out.shape[1]
#define IMAGE a->x.shape[0], a->x.shape[2], a->x.shape[3]
#define PADDED_IMAGE IMAGE, a->output_padding[0], a->output_padding[1]
#define QUANTIZED_X integer(a->x_zero_point, 0), real(a->x_scale)
#define QUANTIZED_Y a->b.data, integer(a->y_zero_point, 0), real(a->y_scale), \
    saturate(a->clamp_min, a->out), saturate(a->clamp_max, a->out)

static float real(opspec_tensor t) { return *(float *)t.data; }
static int integer(opspec_tensor t, int64_t i) {
    return t.dtype == OPSPEC_INT8 ? ((int8_t *)t.data)[i] : ((uint8_t *)t.data)[i];
}
static int saturate(int64_t value, opspec_tensor t) {
    int lowest = t.dtype == OPSPEC_INT8 ? -128 : 0;
    return value < lowest ? lowest : value > lowest + 255 ? lowest + 255 : value;
}
static int all_are(opspec_tensor t, int value) {
    for (int64_t i = 0; i < t.count; i++)
        if (integer(t, i) != value) return 0;
    return 1;
}

/* A transposed convolution's weights arrive as [Cout/G, k..., G, Cin/G]. XNNPACK wants G first. */
static void *groups_first(opspec_tensor w, int64_t groups, char *packed) {
    int64_t run = w.shape[0] / groups * opspec_size_of(w.dtype), runs = w.count / w.shape[0];
    for (int64_t g = 0; g < groups; g++)
        for (int64_t i = 0; i < runs; i++)
            memcpy(packed + (g * runs + i) * run, (char *)w.data + (i * groups + g) * run, run);
    return packed;
}

#define NEED_FLOATS NEED(a->out.dtype == OPSPEC_FLOAT32, "this wrapper's only float type is float32"); \
    NEED(a->clamp_min < a->clamp_max, "a clamp must leave more than one value")
#define NEED_BYTES NEED(a->x.dtype == a->w.dtype && a->x.dtype == a->out.dtype, "no mix of int8 and uint8"); \
    NEED(all_are(a->w_zero_point, a->w.dtype == OPSPEC_INT8 ? 0 : integer(a->w_zero_point, 0)), \
         "int8 weights have no zero point, and uint8 weights have one for all channels"); \
    NEED(saturate(a->clamp_min, a->out) < saturate(a->clamp_max, a->out), \
         "a clamp must leave more than one value")
#define NEED_WINDOW NEED(a->spatial_rank < 3, "no 3-D convolution")
#define NEED_TRANSPOSED_WINDOW NEED_WINDOW; \
    NEED(a->output_padding[0] < a->strides[0] && a->output_padding[1] < a->strides[1], \
         "output_padding must be under the stride")

int opspec_conv(const opspec_conv_args *a) {
    NEED_FLOATS; NEED_WINDOW;
    RETURN_RUN(convolution2d_nhwc_f32, IMAGE, a->x, WINDOW, a->w.data, a->bias.data,
               a->clamp_min, a->clamp_max, 0);
}

int opspec_conv_transpose(const opspec_conv_transpose_args *a) {
    NEED_FLOATS; NEED_TRANSPOSED_WINDOW;
    void *w = groups_first(a->w, a->groups, OPSPEC_SCRATCH(a, a->w.count * sizeof(float)));
    RETURN_RUN(deconvolution2d_nhwc_f32, PADDED_IMAGE, a->x, WINDOW, w, a->bias.data,
               a->clamp_min, a->clamp_max, 0);
}

int opspec_matmul(const opspec_matmul_args *a) {
    NEED_FLOATS;
    NEED(a->b.rank <= 2, "no batch of right factors");
    NEED(a->b.count > 0, "the numbers of channels must not be 0");
    int64_t depth = a->b.shape[0], columns = a->b.shape[1];
    RETURN_RUN(fully_connected_nc_f32, a->out.count / columns, a->a, depth, columns, depth, columns,
               a->b.data, a->bias.data, a->clamp_min, a->clamp_max, XNN_FLAG_TRANSPOSE_WEIGHTS);
}

int opspec_qlinear_conv(const opspec_qlinear_conv_args *a) {
    NEED_BYTES; NEED_WINDOW;
    if (a->w.dtype == OPSPEC_INT8 && a->w_scale.count > 1)
        RETURN_RUN(convolution2d_nhwc_qc8, IMAGE, a->x, WINDOW, QUANTIZED_X, a->w_scale.data, a->w.data,
                   QUANTIZED_Y, 0);
    if (a->w.dtype == OPSPEC_INT8)
        RETURN_RUN(convolution2d_nhwc_qs8, IMAGE, a->x, WINDOW, QUANTIZED_X, real(a->w_scale), a->w.data,
                   QUANTIZED_Y, 0);
    NEED(a->w_scale.count == 1, "only an int8 convolution has a scale for each channel");
    RETURN_RUN(convolution2d_nhwc_qu8, IMAGE, a->x, WINDOW, QUANTIZED_X, integer(a->w_zero_point, 0),
               real(a->w_scale), a->w.data, QUANTIZED_Y, 0);
}

int opspec_qlinear_conv_transpose(const opspec_qlinear_conv_transpose_args *a) {
    NEED_BYTES; NEED_TRANSPOSED_WINDOW;
    NEED(a->w_scale.count == 1, "only an int8 convolution has a scale for each channel");
    void *w = groups_first(a->w, a->groups, OPSPEC_SCRATCH(a, a->w.count));
    if (a->w.dtype == OPSPEC_INT8)
        RETURN_RUN(deconvolution2d_nhwc_qs8, PADDED_IMAGE, a->x, WINDOW, QUANTIZED_X, real(a->w_scale), w,
                   QUANTIZED_Y, 0);
    RETURN_RUN(deconvolution2d_nhwc_qu8, PADDED_IMAGE, a->x, WINDOW, QUANTIZED_X, integer(a->w_zero_point, 0),
               real(a->w_scale), w, QUANTIZED_Y, 0);
}
