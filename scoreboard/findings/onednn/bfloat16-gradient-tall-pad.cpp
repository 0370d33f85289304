/* The bfloat16 gradient of the weights is wrong when the top pad exceeds the image's height.

A row of taps that meets only padding has a gradient of 0 by the documented formula. Here the second row gets
what the scratchpad held before the call. In 3-D, a top pad of 2 on an image of 3 rows is wrong too. In 2-D it
was seen with two threads, 143 input channels and a 5x5 kernel on one row, where the last row of taps got the
sums of the middle one.

Seen in 3.13.4.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 1, 1, 1}, Type::bf16, Tag::ndhwc), dy = x;
    memory::desc w({1, 1, 1, 5, 1}, Type::f32, Tag::oidhw), any(w.get_dims(), Type::bf16, Tag::any);
    memory::dims strides = {1, 1, 1}, holes = {0, 0, 0}, pads = {0, 2, 0};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    auto direct = algorithm::convolution_direct;
    convolution_forward::primitive_desc hint(cpu, prop_kind::forward_training, direct, x, any, dy, strides,
                                             holes, pads, pads);
    convolution_backward_weights::primitive_desc plan(cpu, direct, x, any, dy, strides, holes, pads, pads,
                                                      hint, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<uint16_t> one(1, 0x3f80), scratchpad(plan.scratchpad_desc().get_size(), 0x447a);  // 1000
    float dw[5];
    memory packed(plan.diff_weights_desc(), cpu), plain(w, cpu, dw);
    convolution_backward_weights(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, one.data())}, {DNNL_ARG_DIFF_DST, memory(dy, cpu, one.data())},
        {DNNL_ARG_DIFF_WEIGHTS, packed},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    reorder(packed, plain).execute(stream(cpu), packed, plain);
    printf("wanted 0 0 1 0 0\ngot    %g %g %g %g %g\n", dw[0], dw[1], dw[2], dw[3], dw[4]);
}
