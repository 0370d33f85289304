#pragma once
typedef _Float16 half;
inline float __half2float(half value) { return value; }
inline half __float2half_rn(float value) { return static_cast<half>(value); }
