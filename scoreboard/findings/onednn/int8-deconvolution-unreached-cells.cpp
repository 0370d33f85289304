/* An int8 deconvolution is wrong in the cells that no tap reaches.

The documentation defines a deconvolution as the backward pass of a convolution. A stride over the kernel's
size, or output padding, leaves cells whose sum has no term, and so is 0. With an int8 source or a zero point,
they get a correction that is not theirs, or one from unwritten scratchpad. Other cells of such a layer can be
wrong too.

Seen in 3.13.4.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 1, 2}, Type::s8, Tag::nhwc), y({1, 1, 1, 4}, Type::s32, Tag::nhwc);
    memory::desc w({1, 1, 1, 1}, Type::s8, Tag::oihw), any(w.get_dims(), Type::s8, Tag::any);
    memory::dims strides = {1, 3}, holes = {0, 0}, left = {0, 0}, right = {0, 0};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    deconvolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::deconvolution_direct,
                                             x, any, {}, y, strides, holes, left, right, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<int8_t> threes(2, 3), twos(1, 2), scratchpad(plan.scratchpad_desc().get_size(), 77);
    int32_t result[4];
    memory plain(w, cpu, twos.data()), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    deconvolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, threes.data())}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, result)},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    printf("wanted 6 0 0 6\ngot    %d %d %d %d\n", result[0], result[1], result[2], result[3]);
}
