/* A 3-D convolution of one input channel is wrong when the input's depth is 1 and the kernel's is more.

For few channels, the routine copies the weights into its scratchpad in another order. That copy holds one depth of
the kernel, and the test that guards it asks about the input's depth, `jcp.id > 1`. The other depths are then read
from whatever follows, even past the end of the scratchpad. The documented formula has one term here.

Seen in 3.13.4. The test is unchanged in upstream's main branch of 2026-08-18.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 1, 1, 1}, Type::bf16, Tag::ndhwc), y({1, 2, 1, 1, 1}, Type::f32, Tag::ndhwc);
    memory::desc w({2, 1, 3, 3, 3}, Type::bf16, Tag::oidhw);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct, x,
                                             {w.get_dims(), Type::bf16, Tag::any}, y, {1, 1, 1}, {1, 1, 1}, {1, 1, 1});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<uint16_t> ones(54, 0x3f80);
    float result[2];
    memory plain(w, cpu, ones.data()), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, ones.data())}, {DNNL_ARG_WEIGHTS, packed},
        {DNNL_ARG_DST, memory(y, cpu, result)}});
    printf("wanted 1 1\ngot    %g %g\n", result[0], result[1]);
}
