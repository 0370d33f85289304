/* The bfloat16 gradient of the weights is wrong for a grouped layer that is dilated along the height.

All operands are 1 and there is no padding, so by the documented formula each tap's gradient is the number of
output cells. The result also depends on what the scratchpad held.

Seen in 3.13.4.
*/
#include <omp.h>
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    omp_set_num_threads(2);  // The shapes that show it depend on how the work is split. Link with -fopenmp.
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 2, 2, 29}, Type::bf16, Tag::nhwc), dy({1, 2, 2, 29}, Type::bf16, Tag::nhwc);
    memory::desc w({2, 1, 1, 1, 1}, Type::f32, Tag::goihw), any(w.get_dims(), Type::bf16, Tag::any);
    memory::dims strides = {1, 1}, holes = {1, 0}, pads = {0, 0};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    auto direct = algorithm::convolution_direct;
    convolution_forward::primitive_desc hint(cpu, prop_kind::forward_training, direct, x, any, dy, strides, holes,
                                             pads, pads);
    convolution_backward_weights::primitive_desc plan(cpu, direct, x, any, dy, strides, holes, pads, pads, hint, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<uint16_t> ones(116, 0x3f80), scratchpad(plan.scratchpad_desc().get_size(), 0x447a);  // 1 and 1000
    float dw[2];
    memory packed(plan.diff_weights_desc(), cpu), plain(w, cpu, dw);
    convolution_backward_weights(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, ones.data())}, {DNNL_ARG_DIFF_DST, memory(dy, cpu, ones.data())},
        {DNNL_ARG_DIFF_WEIGHTS, packed}, {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    reorder(packed, plain).execute(stream(cpu), packed, plain);
    printf("wanted 58 58\ngot    %g %g\n", dw[0], dw[1]);
}
