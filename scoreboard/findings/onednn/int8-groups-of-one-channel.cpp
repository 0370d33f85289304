/* An int8 convolution with one input channel to a group is wrong after its first group.

With 33 output channels to a group, the second group's sums get the wrong correction for the source's sign or zero
point. All groups here have the same operands, so by the documented formula they have the same result.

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
    memory::desc x({1, 2, 1, 2}, Type::s8, Tag::nhwc), y({1, 66, 1, 1}, Type::s32, Tag::nhwc);
    memory::desc w({2, 33, 1, 1, 2}, Type::s8, Tag::goihw), any(w.get_dims(), Type::s8, Tag::any);
    memory::dims strides = {1, 1}, holes = {0, 0}, left = {0, 0}, right = {0, 0};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct,
                                             x, any, {}, y, strides, holes, left, right, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<int8_t> threes(4, 3), twos(132, 2), scratchpad(plan.scratchpad_desc().get_size(), 77);
    int32_t result[66];
    memory plain(w, cpu, twos.data()), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, threes.data())}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, result)},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    printf("wanted 12 12\ngot    %d %d\n", result[0], result[65]);
}
