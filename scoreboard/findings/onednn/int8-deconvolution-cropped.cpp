/* A strided int8 deconvolution is wrong when some taps reach no cell of the result.

The documentation defines a deconvolution as the backward pass of a convolution. Here the pads leave one cell,
with the one term 3 * 2. oneDNN adds 128 to an int8 source, and takes 128 times the weights off the sum again.
The result is off by 128 times the weights of the two taps that fall outside the source.

Seen in 3.13.4.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 1, 1}, Type::s8, Tag::nhwc), y({1, 1, 1, 1}, Type::s32, Tag::nhwc);
    memory::desc w({1, 1, 1, 6}, Type::s8, Tag::oihw), any(w.get_dims(), Type::s8, Tag::any);
    memory::dims strides = {1, 2}, holes = {0, 0}, left = {0, 2}, right = {0, 3};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    deconvolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::deconvolution_direct,
                                             x, any, {}, y, strides, holes, left, right, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<int8_t> threes(1, 3), twos(6, 2), scratchpad(plan.scratchpad_desc().get_size(), 77);
    int32_t result[1];
    memory plain(w, cpu, twos.data()), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    deconvolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, threes.data())}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, result)},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    printf("wanted 6\ngot    %d\n", result[0]);
}
