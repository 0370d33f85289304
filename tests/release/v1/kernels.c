/* Your kernels. Build and check them with `make check`. opspec.h explains the arguments. */
#include "opspec.h"

OPSPEC_NAME("my kernels");
/* If your kernels trust their caller, have no invalid calls sent: OPSPEC_ALLOW("unchecked-arguments"); */

/* An ordinary kernel, which knows nothing of opspec. */
static void add_bias(const float *x, const float *bias, float *y, int64_t batch, int64_t channels,
                     int64_t plane) {
    for (int64_t n = 0; n < batch; n++)
        for (int64_t c = 0; c < channels; c++)
            for (int64_t i = 0; i < plane; i++) *y++ = *x++ + bias[c];
}

/* Its wrapper: refuse what is invalid, decline what the kernel cannot do, and call it. */
int opspec_bias_chw(const opspec_bias_chw_args *a) {
    int64_t channels = a->x.shape[1], plane = 1;
    if (a->x.rank < 2 || a->bias.rank != 1 || a->bias.shape[0] != channels) return OPSPEC_INVALID;
    if (a->bias.dtype != a->x.dtype) return OPSPEC_INVALID;
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;
    for (int axis = 2; axis < a->x.rank; axis++) plane *= a->x.shape[axis];
    add_bias((const float *)a->x.data, (const float *)a->bias.data, (float *)a->out.data, a->x.shape[0],
             channels, plane);
    return OPSPEC_OK;
}

/* Fill in the operators that you have. Delete the rest, so that a run spends no time on them. */

int opspec_bias_chw_grad(const opspec_bias_chw_grad_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv(const opspec_conv_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv_grad_input(const opspec_conv_grad_input_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv_grad_weight(const opspec_conv_grad_weight_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv_transpose(const opspec_conv_transpose_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv_transpose_grad_input(const opspec_conv_transpose_grad_input_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv_transpose_grad_weight(const opspec_conv_transpose_grad_weight_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_cast(const opspec_cast_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_bitcast(const opspec_bitcast_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_im2col(const opspec_im2col_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_col2im(const opspec_col2im_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_quantize_linear(const opspec_quantize_linear_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_dequantize_linear(const opspec_dequantize_linear_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_conv_integer(const opspec_conv_integer_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_matmul_integer(const opspec_matmul_integer_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_qlinear_conv(const opspec_qlinear_conv_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_qlinear_matmul(const opspec_qlinear_matmul_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_non_max_suppression(const opspec_non_max_suppression_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_is_inf(const opspec_is_inf_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_squeeze(const opspec_squeeze_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}

int opspec_unsqueeze(const opspec_unsqueeze_args *a) {
    (void)a;
    return OPSPEC_UNSUPPORTED;
}
