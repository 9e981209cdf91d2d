#include "kernels/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

// Highway includes this file once for each instruction set. Its run-time library is not linked, as
// it would add 7 ms to every start: `supported` asks the processor itself.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLE_PCLMUL_AES
// Arm's baseline has this bit. Only newer versions name it, as HWY_NEON_WITHOUT_AES.
#define DEDUCE_ANY_NEON (HWY_NEON | (1LL << HWY_HIGHEST_TARGET_BIT_ARM))
#define HWY_DISABLED_TARGETS \
  ~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | DEDUCE_ANY_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR)
#if !defined(__x86_64__)
#define HWY_COMPILE_ONLY_STATIC
// Otherwise Highway 1.0 turns Arm's AES on for our functions alone, and GCC refuses to inline them.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/loops.inl"

#if HWY_ONCE
namespace deduce::kernels {

template <typename Cell>
const std::vector<Kernels<Cell>>& supported() {
  static const std::vector<Kernels<Cell>> all = [] {
    std::vector<Kernels<Cell>> found;
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl")) {
      found.push_back(N_AVX3::loops<Cell>);
    }
#endif
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("fma")) {
      found.push_back(N_AVX2::loops<Cell>);
    }
#endif
#if HWY_TARGETS & HWY_SSE4
    if (__builtin_cpu_supports("sse4.2")) found.push_back(N_SSE4::loops<Cell>);
#endif
    found.push_back(HWY_STATIC_DISPATCH(loops) < Cell >);
    return found;
  }();
  return all;
}

template const std::vector<Kernels<std::uint8_t>>& supported();
template const std::vector<Kernels<std::uint16_t>>& supported();

}  // namespace deduce::kernels
#endif
