/* A 3-D convolution of one input channel is wrong when the input's depth is 1 and the kernel's is more.

For few channels, the routine copies the weights into its scratchpad in another order. That copy holds one
depth of the kernel, and the test that guards it asks about the input's depth, `jcp.id > 1`. The other depths
are then read from whatever follows, even past the end of the scratchpad. The documented formula has two terms
here.

The copy is made only for a kernel wider than 1. It needs AVX-512's VBMI in int8, and its bfloat16
instructions in bfloat16.

Seen in 3.13.4. The test, in jit_brgemm_conv_utils.cpp, is the same in upstream's main branch of 2026-08-22.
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
    memory::desc x({1, 1, 1, 1, 8}, Type::u8, Tag::ndhwc), y({1, 8, 2, 1, 7}, Type::s32, Tag::ndhwc);
    memory::desc w({8, 1, 2, 1, 2}, Type::s8, Tag::oidhw), any(w.get_dims(), Type::s8, Tag::any);
    memory::dims strides = {1, 1, 1}, pads = {1, 0, 0};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct,
                                             x, any, y, strides, pads, pads, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch,
           plan.impl_info_str());

    std::vector<int8_t> ones(32, 1), scratchpad(plan.scratchpad_desc().get_size(), 77);
    int32_t result[112];
    memory plain(w, cpu, ones.data()), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, ones.data())}, {DNNL_ARG_WEIGHTS, packed},
        {DNNL_ARG_DST, memory(y, cpu, result)},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    printf("wanted 2\ngot    %d\n", result[0]);
}
