/* A strided 1x1 int8 convolution of a few input channels reads past its source.

The routine copies the cells that the stride selects, and loads a whole vector for the last channels of each.
If the source ends at the end of a page, the call crashes. The documentation asks for no spare bytes after a
buffer.

Seen in 3.13.4. In upstream's main branch of 2026-08-22, `load_store_tail_size` in jit_uni_1x1_conv_utils.hpp is
still a whole vector for 8-bit types.
*/
#include <sys/mman.h>
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

// Zeros that end where the readable memory does.
static memory before_a_guard(const memory::desc &d, const engine &cpu) {
    const size_t half = 1 << 24;
    char *start = (char *)mmap(nullptr, 2 * half, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(start, half, PROT_READ | PROT_WRITE);
    return memory(d, cpu, start + half - d.get_size());
}

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 2}, Type::u8, Tag::nwc), y({1, 1, 1}, Type::s8, Tag::nwc);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct, x,
                                             {{1, 1, 1}, Type::s8, Tag::any}, y, {2}, {0}, {0});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<int8_t> weights(plan.weights_desc().get_size() + 4096);
    int8_t result[64];
    printf("wanted 0\n");
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, before_a_guard(x, cpu)}, {DNNL_ARG_WEIGHTS, memory(plan.weights_desc(), cpu, weights.data())},
        {DNNL_ARG_DST, memory(y, cpu, result)}});
    printf("got    %d\n", result[0]);
}
