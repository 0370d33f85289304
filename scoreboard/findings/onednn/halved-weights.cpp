/* Without VNNI, a convolution of int8 by int8 loses the last bit of each weight.

The reorder halves the weights so that no pair of products saturates, and the result is doubled again. The guide to
int8 computations describes this.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    set_max_cpu_isa(cpu_isa::avx2);
    engine cpu(engine::kind::cpu, 0);
    int8_t source[] = {10}, weights[] = {3};
    int32_t result;
    memory::desc x({1, 1, 1}, Type::s8, Tag::nwc), w({1, 1, 1}, Type::s8, Tag::oiw), y({1, 1, 1}, Type::s32, Tag::nwc);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct, x,
                                             {w.get_dims(), w.get_data_type(), Tag::any}, y, {1}, {0}, {0});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    memory plain(w, cpu, weights), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, source)}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, &result)}});
    printf("wanted 30\ngot    %d\n", result);
}
