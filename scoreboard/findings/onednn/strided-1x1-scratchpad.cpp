/* The weights' gradient of a strided 1x1 convolution of few input channels writes past its scratchpad.

The routine copies the cells that the stride selects into a buffer of `is * ic` elements, but finds a cell's
place there with `sp * jcp.ic_block`. With channels-last tensors of fewer channels than a block, that is past
the end. The documentation asks only for a scratchpad of the size that `scratchpad_desc()` gives. With
several threads, one can write into the next one's buffer, so that the gradient is wrong in some runs.

Seen in 3.13.4. It was reported upstream on 2026-09-18, with a patch for the two float32 routines. In the main
branch of 2026-08-22, the bfloat16 routine in jit_avx512_core_bf16_1x1_convolution.cpp has the same
expression.
*/
#include <algorithm>
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 64, 64}, Type::f32, Tag::nhwc), dy({1, 1, 32, 32}, Type::f32, Tag::nhwc);
    memory::desc w({1, 1, 1, 1}, Type::f32, Tag::any);
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    auto direct = algorithm::convolution_direct;
    convolution_forward::primitive_desc hint(cpu, prop_kind::forward_training, direct, x, w, dy, {2, 2}, {0, 0},
                                             {0, 0});
    convolution_backward_weights::primitive_desc plan(cpu, direct, x, w, dy, {2, 2}, {0, 0}, {0, 0}, hint, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    size_t size = plan.scratchpad_desc().get_size();
    std::vector<char> scratchpad(size + (1 << 20), 77);
    std::vector<float> ones(64 * 64, 1);
    convolution_backward_weights(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, ones.data())}, {DNNL_ARG_DIFF_DST, memory(dy, cpu, ones.data())},
        {DNNL_ARG_DIFF_WEIGHTS, memory(plan.diff_weights_desc(), cpu)},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    long changed = std::count_if(scratchpad.begin() + size, scratchpad.end(), [](char c) { return c != 77; });
    printf("wanted 0 bytes changed past the scratchpad\ngot    %ld\n", changed);
}
