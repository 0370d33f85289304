// oneDNN's convolutions: plain and transposed, with their gradients, and in 8 bits.
#include <cmath>
#include <cstring>
#include <dnnl.hpp>
#include "opspec.h"
using namespace dnnl;
using Type = memory::data_type;
OPSPEC_NAME("oneDNN " ONEDNN_VERSION);
OPSPEC_ORDER("nhwc ohwi");
OPSPEC_VARIANTS("direct gemm");  // Its third algorithm, Winograd, is only for GPUs and AArch64.
OPSPEC_OPT_IN("residual clamp_min clamp_max");
OPSPEC_ALLOW("unchecked-arguments");

static const engine cpu(engine::kind::cpu, 0);
static std::unordered_map<int, Type> types = {{OPSPEC_FLOAT16, Type::f16}, {OPSPEC_BFLOAT16, Type::bf16},
    {OPSPEC_FLOAT32, Type::f32}, {OPSPEC_FLOAT64, Type::f64}, {OPSPEC_INT8, Type::s8},
    {OPSPEC_UINT8, Type::u8}, {OPSPEC_INT32, Type::s32}};
static memory scratch(const auto *a, memory::desc d) { return {d, cpu, OPSPEC_SCRATCH(a, d.get_size())}; }
static void convert(memory from, memory to) { reorder(from, to).execute(stream(cpu), from, to); }

// A tensor where it lies: nothing is copied. Weights are [Cout, Cin, k...] or [G, Cout/G, Cin/G, k...].
static memory wrap(const opspec_tensor &t, int64_t groups = 1, bool transposed = false) {
    memory::dims shape(t.shape, t.shape + t.rank), strides(t.strides, t.strides + t.rank);
    if (groups > 1) shape[0] /= groups;
    if (transposed) std::swap(shape[0], shape[1]), std::swap(strides[0], strides[1]);
    if (groups > 1) shape.insert(shape.begin(), groups);
    if (groups > 1) strides.insert(strides.begin(), t.shape[0] / groups * t.strides[0]);
    return {{shape, types[t.dtype], strides}, cpu, t.data};
}

struct Extras {  // Further operands by their role, and the steps that follow the sum.
    std::unordered_map<int, memory> operands{{DNNL_ARG_BIAS, wrap({})}};
    post_ops steps = {};
    void then(algorithm step, memory operand) {
        operands[DNNL_ARG_ATTR_MULTIPLE_POST_OP(steps.len()) | DNNL_ARG_SRC_1] = operand;
        steps.append_binary(step, operand.get_desc());
    }
};

// Runs one pass of the layer from x to y: forward, or a gradient, which takes the forward plan as a hint.
template <class Layer, class Pass = Layer>
static int run(const auto *a, opspec_tensor x, opspec_tensor w, opspec_tensor y, Extras extras = {}) try {
    if (x.dtype == OPSPEC_FLOAT64) return OPSPEC_DECLINE(a, "no float64 on a CPU");
    constexpr bool transposed = std::is_same_v<Layer, deconvolution_forward>;
    auto per_axis = [a](const int64_t *values) { return memory::dims(values, values + a->spatial_rank); };
    auto step = per_axis(a->strides), holes = per_axis(a->dilations);
    auto left = per_axis(a->pads_begin), right = per_axis(a->pads_end);
    for (int i = 0; i < a->spatial_rank; i++) {
        holes[i]--;
        if constexpr (transposed) right[i] -= a->output_padding[i];
        if (right[i] + step[i] <= 0) return OPSPEC_DECLINE(a, "output_padding must be under stride plus pad");
    }
    auto &operands = extras.operands;
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    attr.set_post_ops(extras.steps);
    if (operands.count(DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_SRC)) attr.set_zero_points_mask(DNNL_ARG_SRC, 0);
    auto how = transposed ? algorithm::deconvolution_direct : algorithm::convolution_direct;
    memory::desc in = wrap(x).get_desc(), out = wrap(y).get_desc();
    memory weights = wrap(w, a->groups, transposed);  // A tuned routine wants them in an order of its own.
    memory::desc any(weights.get_desc().get_dims(), types[w.dtype], memory::format_tag::any);
    typename Layer::primitive_desc hint(cpu, prop_kind::forward_training, how, in, any,
        operands[DNNL_ARG_BIAS].get_desc(), out, step, holes, left, right, attr);
    primitive_desc plan = hint;
    if constexpr (!std::is_same_v<Pass, Layer>)
        plan = typename Pass::primitive_desc(cpu, how, in, any, out, step, holes, left, right, hint, attr);
    while (!strcmp(OPSPEC_VARIANT(a), "gemm") && !strstr(plan.impl_info_str(), ":gemm"))
        if (!plan.next_impl()) return OPSPEC_DECLINE(a, "oneDNN lists no GEMM routine for this layer");

    bool of_weights = plan.get_prop_kind() == prop_kind::backward_weights;
    memory packed = scratch(a, of_weights ? plan.diff_weights_desc(0) : plan.weights_desc(0));
    operands.insert({{DNNL_ARG_SRC, wrap(x)}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, wrap(y)},
        {DNNL_ARG_DIFF_SRC, wrap(x)}, {DNNL_ARG_DIFF_WEIGHTS, packed}, {DNNL_ARG_DIFF_DST, wrap(y)},
        {DNNL_ARG_SCRATCHPAD, scratch(a, plan.scratchpad_desc())}});  // A pass takes the roles that it needs.
    if (!of_weights) convert(weights, packed);
    primitive(plan).execute(stream(cpu), operands);
    if (of_weights) convert(packed, weights);
    return OPSPEC_OK;
} catch (const error &e) {
    if (e.status == dnnl_unimplemented) return OPSPEC_DECLINE(a, "oneDNN reports that it has no routine");
    return e.status == dnnl_invalid_arguments ? OPSPEC_INVALID : int(e.status);
}

template <class Layer> static int forward(const auto *a) {
    Extras extras{{{DNNL_ARG_BIAS, wrap(a->bias)}}};
    if (a->residual.data) extras.then(algorithm::binary_add, wrap(a->residual));
    if (a->clamp_min > -INFINITY || a->clamp_max < INFINITY)
        extras.steps.append_eltwise(algorithm::eltwise_clip, a->clamp_min, a->clamp_max);
    return run<Layer>(a, a->x, a->w, a->out, extras);
}

// oneDNN's own scales apply before its bias. An int32 bias must come first, so here they are later steps.
template <class Layer> static int quantized(const auto *a) {
    for (int64_t i = 0; i < a->w_zero_point.count; i++)
        if (((char *)a->w_zero_point.data)[i]) return OPSPEC_DECLINE(a, "weights have no zero point");
    auto by_channel = [a](const opspec_tensor &t) {
        memory::dims shape(a->x.rank, 1);
        shape[1] = t.count;
        return memory({shape, types[t.dtype], memory::dims()}, cpu, t.data);
    };
    memory zero_point = scratch(a, {memory::dims(a->x.rank, 1), Type::s32, memory::dims()});
    convert(by_channel(a->x_zero_point), zero_point);
    Extras extras{{{DNNL_ARG_BIAS, wrap(a->b)}, {DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_SRC, zero_point}}};
    for (auto scale : {a->x_scale, a->w_scale}) extras.then(algorithm::binary_mul, by_channel(scale));
    extras.then(algorithm::binary_div, by_channel(a->y_scale));
    extras.then(algorithm::binary_add, by_channel(a->y_zero_point));
    extras.steps.append_eltwise(algorithm::eltwise_clip, a->clamp_min, a->clamp_max);
    return run<Layer>(a, a->x, a->w, a->out, extras);
}

#define OPERATORS(name, dnn) \
    int opspec_##name(const opspec_##name##_args *a) { return forward<dnn##_forward>(a); } \
    int opspec_qlinear_##name(const opspec_qlinear_##name##_args *a) { return quantized<dnn##_forward>(a); } \
    int opspec_##name##_grad_input(const opspec_##name##_grad_input_args *a) { \
        return run<dnn##_forward, dnn##_backward_data>(a, a->out, a->w, a->dy); } \
    int opspec_##name##_grad_weight(const opspec_##name##_grad_weight_args *a) { \
        return run<dnn##_forward, dnn##_backward_weights>(a, a->x, a->out, a->dy); }
OPERATORS(conv, convolution)
OPERATORS(conv_transpose, deconvolution)
