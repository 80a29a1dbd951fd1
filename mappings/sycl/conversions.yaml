# Conversions in a rounding mode.
version: 1
library: device
names:
  __int2float_rn: {to: "static_cast<float>", calls: {1: "static_cast<float>(int({0}))"}}
  __int2double_rn: {to: "static_cast<double>", calls: {1: "static_cast<double>(int({0}))"}}
  __uint2float_rn: {to: "static_cast<float>", calls: {1: "static_cast<float>(unsigned({0}))"}}
  __uint2double_rn: {to: "static_cast<double>", calls: {1: "static_cast<double>(unsigned({0}))"}}
  __ll2float_rn: {to: "static_cast<float>", calls: {1: "static_cast<float>(static_cast<long long>({0}))"}}
  __ll2double_rn: {to: "static_cast<double>", calls: {1: "static_cast<double>(static_cast<long long>({0}))"}}
  __ull2float_rn: {to: "static_cast<float>", calls: {1: "static_cast<float>(static_cast<unsigned long long>({0}))"}}
  __ull2double_rn: {to: "static_cast<double>", calls: {1: "static_cast<double>(static_cast<unsigned long long>({0}))"}}
  __double2float_rn: {to: "static_cast<float>", calls: {1: "static_cast<float>(double({0}))"}}
groups:
  - include: [xlate/convert.hpp]
    names:
      __short2half_rn: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(short({0}))"}}
      __short2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(short({0}))"}}
      __short2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(short({0}))"}}
      __short2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(short({0}))"}}
      __ushort2half_rn: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(static_cast<unsigned short>({0}))"}}
      __ushort2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(static_cast<unsigned short>({0}))"}}
      __ushort2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(static_cast<unsigned short>({0}))"}}
      __ushort2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(static_cast<unsigned short>({0}))"}}
      __int2float_rz: {to: "xlate::convert_rtz<float>", calls: {1: "xlate::convert_rtz<float>(int({0}))"}}
      __int2float_ru: {to: "xlate::convert_rtp<float>", calls: {1: "xlate::convert_rtp<float>(int({0}))"}}
      __int2float_rd: {to: "xlate::convert_rtn<float>", calls: {1: "xlate::convert_rtn<float>(int({0}))"}}
      __int2half_rn: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(int({0}))"}}
      __int2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(int({0}))"}}
      __int2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(int({0}))"}}
      __int2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(int({0}))"}}
      __uint2float_rz: {to: "xlate::convert_rtz<float>", calls: {1: "xlate::convert_rtz<float>(unsigned({0}))"}}
      __uint2float_ru: {to: "xlate::convert_rtp<float>", calls: {1: "xlate::convert_rtp<float>(unsigned({0}))"}}
      __uint2float_rd: {to: "xlate::convert_rtn<float>", calls: {1: "xlate::convert_rtn<float>(unsigned({0}))"}}
      __uint2half_rn: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(unsigned({0}))"}}
      __uint2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(unsigned({0}))"}}
      __uint2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(unsigned({0}))"}}
      __uint2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(unsigned({0}))"}}
      __ll2float_rz: {to: "xlate::convert_rtz<float>", calls: {1: "xlate::convert_rtz<float>(static_cast<long long>({0}))"}}
      __ll2float_ru: {to: "xlate::convert_rtp<float>", calls: {1: "xlate::convert_rtp<float>(static_cast<long long>({0}))"}}
      __ll2float_rd: {to: "xlate::convert_rtn<float>", calls: {1: "xlate::convert_rtn<float>(static_cast<long long>({0}))"}}
      __ll2double_rz: {to: "xlate::convert_rtz<double>", calls: {1: "xlate::convert_rtz<double>(static_cast<long long>({0}))"}}
      __ll2double_ru: {to: "xlate::convert_rtp<double>", calls: {1: "xlate::convert_rtp<double>(static_cast<long long>({0}))"}}
      __ll2double_rd: {to: "xlate::convert_rtn<double>", calls: {1: "xlate::convert_rtn<double>(static_cast<long long>({0}))"}}
      __ll2half_rn: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(static_cast<long long>({0}))"}}
      __ll2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(static_cast<long long>({0}))"}}
      __ll2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(static_cast<long long>({0}))"}}
      __ll2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(static_cast<long long>({0}))"}}
      __ull2float_rz: {to: "xlate::convert_rtz<float>", calls: {1: "xlate::convert_rtz<float>(static_cast<unsigned long long>({0}))"}}
      __ull2float_ru: {to: "xlate::convert_rtp<float>", calls: {1: "xlate::convert_rtp<float>(static_cast<unsigned long long>({0}))"}}
      __ull2float_rd: {to: "xlate::convert_rtn<float>", calls: {1: "xlate::convert_rtn<float>(static_cast<unsigned long long>({0}))"}}
      __ull2double_rz: {to: "xlate::convert_rtz<double>", calls: {1: "xlate::convert_rtz<double>(static_cast<unsigned long long>({0}))"}}
      __ull2double_ru: {to: "xlate::convert_rtp<double>", calls: {1: "xlate::convert_rtp<double>(static_cast<unsigned long long>({0}))"}}
      __ull2double_rd: {to: "xlate::convert_rtn<double>", calls: {1: "xlate::convert_rtn<double>(static_cast<unsigned long long>({0}))"}}
      __ull2half_rn: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(static_cast<unsigned long long>({0}))"}}
      __ull2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(static_cast<unsigned long long>({0}))"}}
      __ull2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(static_cast<unsigned long long>({0}))"}}
      __ull2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(static_cast<unsigned long long>({0}))"}}
      __float2int_rn: {to: "xlate::convert<int>", calls: {1: "xlate::convert<int>(float({0}))"}}
      __float2int_rz: {to: "xlate::convert_rtz<int>", calls: {1: "xlate::convert_rtz<int>(float({0}))"}}
      __float2int_ru: {to: "xlate::convert_rtp<int>", calls: {1: "xlate::convert_rtp<int>(float({0}))"}}
      __float2int_rd: {to: "xlate::convert_rtn<int>", calls: {1: "xlate::convert_rtn<int>(float({0}))"}}
      __float2uint_rn: {to: "xlate::convert<unsigned>", calls: {1: "xlate::convert<unsigned>(float({0}))"}}
      __float2uint_rz: {to: "xlate::convert_rtz<unsigned>", calls: {1: "xlate::convert_rtz<unsigned>(float({0}))"}}
      __float2uint_ru: {to: "xlate::convert_rtp<unsigned>", calls: {1: "xlate::convert_rtp<unsigned>(float({0}))"}}
      __float2uint_rd: {to: "xlate::convert_rtn<unsigned>", calls: {1: "xlate::convert_rtn<unsigned>(float({0}))"}}
      __float2ll_rn: {to: "xlate::convert<long long>", calls: {1: "xlate::convert<long long>(float({0}))"}}
      __float2ll_rz: {to: "xlate::convert_rtz<long long>", calls: {1: "xlate::convert_rtz<long long>(float({0}))"}}
      __float2ll_ru: {to: "xlate::convert_rtp<long long>", calls: {1: "xlate::convert_rtp<long long>(float({0}))"}}
      __float2ll_rd: {to: "xlate::convert_rtn<long long>", calls: {1: "xlate::convert_rtn<long long>(float({0}))"}}
      __float2ull_rn: {to: "xlate::convert<unsigned long long>", calls: {1: "xlate::convert<unsigned long long>(float({0}))"}}
      __float2ull_rz: {to: "xlate::convert_rtz<unsigned long long>", calls: {1: "xlate::convert_rtz<unsigned long long>(float({0}))"}}
      __float2ull_ru: {to: "xlate::convert_rtp<unsigned long long>", calls: {1: "xlate::convert_rtp<unsigned long long>(float({0}))"}}
      __float2ull_rd: {to: "xlate::convert_rtn<unsigned long long>", calls: {1: "xlate::convert_rtn<unsigned long long>(float({0}))"}}
      __float2half_rz: {to: "xlate::convert_rtz<xlate::half>", calls: {1: "xlate::convert_rtz<xlate::half>(float({0}))"}}
      __float2half_ru: {to: "xlate::convert_rtp<xlate::half>", calls: {1: "xlate::convert_rtp<xlate::half>(float({0}))"}}
      __float2half_rd: {to: "xlate::convert_rtn<xlate::half>", calls: {1: "xlate::convert_rtn<xlate::half>(float({0}))"}}
      __double2int_rn: {to: "xlate::convert<int>", calls: {1: "xlate::convert<int>(double({0}))"}}
      __double2int_rz: {to: "xlate::convert_rtz<int>", calls: {1: "xlate::convert_rtz<int>(double({0}))"}}
      __double2int_ru: {to: "xlate::convert_rtp<int>", calls: {1: "xlate::convert_rtp<int>(double({0}))"}}
      __double2int_rd: {to: "xlate::convert_rtn<int>", calls: {1: "xlate::convert_rtn<int>(double({0}))"}}
      __double2uint_rn: {to: "xlate::convert<unsigned>", calls: {1: "xlate::convert<unsigned>(double({0}))"}}
      __double2uint_rz: {to: "xlate::convert_rtz<unsigned>", calls: {1: "xlate::convert_rtz<unsigned>(double({0}))"}}
      __double2uint_ru: {to: "xlate::convert_rtp<unsigned>", calls: {1: "xlate::convert_rtp<unsigned>(double({0}))"}}
      __double2uint_rd: {to: "xlate::convert_rtn<unsigned>", calls: {1: "xlate::convert_rtn<unsigned>(double({0}))"}}
      __double2ll_rn: {to: "xlate::convert<long long>", calls: {1: "xlate::convert<long long>(double({0}))"}}
      __double2ll_rz: {to: "xlate::convert_rtz<long long>", calls: {1: "xlate::convert_rtz<long long>(double({0}))"}}
      __double2ll_ru: {to: "xlate::convert_rtp<long long>", calls: {1: "xlate::convert_rtp<long long>(double({0}))"}}
      __double2ll_rd: {to: "xlate::convert_rtn<long long>", calls: {1: "xlate::convert_rtn<long long>(double({0}))"}}
      __double2ull_rn: {to: "xlate::convert<unsigned long long>", calls: {1: "xlate::convert<unsigned long long>(double({0}))"}}
      __double2ull_rz: {to: "xlate::convert_rtz<unsigned long long>", calls: {1: "xlate::convert_rtz<unsigned long long>(double({0}))"}}
      __double2ull_ru: {to: "xlate::convert_rtp<unsigned long long>", calls: {1: "xlate::convert_rtp<unsigned long long>(double({0}))"}}
      __double2ull_rd: {to: "xlate::convert_rtn<unsigned long long>", calls: {1: "xlate::convert_rtn<unsigned long long>(double({0}))"}}
      __double2float_rz: {to: "xlate::convert_rtz<float>", calls: {1: "xlate::convert_rtz<float>(double({0}))"}}
      __double2float_ru: {to: "xlate::convert_rtp<float>", calls: {1: "xlate::convert_rtp<float>(double({0}))"}}
      __double2float_rd: {to: "xlate::convert_rtn<float>", calls: {1: "xlate::convert_rtn<float>(double({0}))"}}
      __double2half: {to: "xlate::convert<xlate::half>", calls: {1: "xlate::convert<xlate::half>(double({0}))"}}
      __half2char_rz: {to: "xlate::convert_rtz<signed char>", calls: {1: "xlate::convert_rtz<signed char>(xlate::half({0}))"}}
      __half2uchar_rz: {to: "xlate::convert_rtz<unsigned char>", calls: {1: "xlate::convert_rtz<unsigned char>(xlate::half({0}))"}}
      __half2short_rn: {to: "xlate::convert<short>", calls: {1: "xlate::convert<short>(xlate::half({0}))"}}
      __half2short_rz: {to: "xlate::convert_rtz<short>", calls: {1: "xlate::convert_rtz<short>(xlate::half({0}))"}}
      __half2short_ru: {to: "xlate::convert_rtp<short>", calls: {1: "xlate::convert_rtp<short>(xlate::half({0}))"}}
      __half2short_rd: {to: "xlate::convert_rtn<short>", calls: {1: "xlate::convert_rtn<short>(xlate::half({0}))"}}
      __half2ushort_rn: {to: "xlate::convert<unsigned short>", calls: {1: "xlate::convert<unsigned short>(xlate::half({0}))"}}
      __half2ushort_rz: {to: "xlate::convert_rtz<unsigned short>", calls: {1: "xlate::convert_rtz<unsigned short>(xlate::half({0}))"}}
      __half2ushort_ru: {to: "xlate::convert_rtp<unsigned short>", calls: {1: "xlate::convert_rtp<unsigned short>(xlate::half({0}))"}}
      __half2ushort_rd: {to: "xlate::convert_rtn<unsigned short>", calls: {1: "xlate::convert_rtn<unsigned short>(xlate::half({0}))"}}
      __half2int_rn: {to: "xlate::convert<int>", calls: {1: "xlate::convert<int>(xlate::half({0}))"}}
      __half2int_rz: {to: "xlate::convert_rtz<int>", calls: {1: "xlate::convert_rtz<int>(xlate::half({0}))"}}
      __half2int_ru: {to: "xlate::convert_rtp<int>", calls: {1: "xlate::convert_rtp<int>(xlate::half({0}))"}}
      __half2int_rd: {to: "xlate::convert_rtn<int>", calls: {1: "xlate::convert_rtn<int>(xlate::half({0}))"}}
      __half2uint_rn: {to: "xlate::convert<unsigned>", calls: {1: "xlate::convert<unsigned>(xlate::half({0}))"}}
      __half2uint_rz: {to: "xlate::convert_rtz<unsigned>", calls: {1: "xlate::convert_rtz<unsigned>(xlate::half({0}))"}}
      __half2uint_ru: {to: "xlate::convert_rtp<unsigned>", calls: {1: "xlate::convert_rtp<unsigned>(xlate::half({0}))"}}
      __half2uint_rd: {to: "xlate::convert_rtn<unsigned>", calls: {1: "xlate::convert_rtn<unsigned>(xlate::half({0}))"}}
      __half2ll_rn: {to: "xlate::convert<long long>", calls: {1: "xlate::convert<long long>(xlate::half({0}))"}}
      __half2ll_rz: {to: "xlate::convert_rtz<long long>", calls: {1: "xlate::convert_rtz<long long>(xlate::half({0}))"}}
      __half2ll_ru: {to: "xlate::convert_rtp<long long>", calls: {1: "xlate::convert_rtp<long long>(xlate::half({0}))"}}
      __half2ll_rd: {to: "xlate::convert_rtn<long long>", calls: {1: "xlate::convert_rtn<long long>(xlate::half({0}))"}}
      __half2ull_rn: {to: "xlate::convert<unsigned long long>", calls: {1: "xlate::convert<unsigned long long>(xlate::half({0}))"}}
      __half2ull_rz: {to: "xlate::convert_rtz<unsigned long long>", calls: {1: "xlate::convert_rtz<unsigned long long>(xlate::half({0}))"}}
      __half2ull_ru: {to: "xlate::convert_rtp<unsigned long long>", calls: {1: "xlate::convert_rtp<unsigned long long>(xlate::half({0}))"}}
      __half2ull_rd: {to: "xlate::convert_rtn<unsigned long long>", calls: {1: "xlate::convert_rtn<unsigned long long>(xlate::half({0}))"}}
  - include: [xlate/convert.hpp, xlate/half.hpp]
    names:
      __short2bfloat16_rn: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(short({0}))"}}
      __short2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(short({0}))"}}
      __short2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(short({0}))"}}
      __short2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(short({0}))"}}
      __ushort2bfloat16_rn: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(static_cast<unsigned short>({0}))"}}
      __ushort2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(static_cast<unsigned short>({0}))"}}
      __ushort2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(static_cast<unsigned short>({0}))"}}
      __ushort2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(static_cast<unsigned short>({0}))"}}
      __int2bfloat16_rn: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(int({0}))"}}
      __int2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(int({0}))"}}
      __int2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(int({0}))"}}
      __int2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(int({0}))"}}
      __uint2bfloat16_rn: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(unsigned({0}))"}}
      __uint2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(unsigned({0}))"}}
      __uint2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(unsigned({0}))"}}
      __uint2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(unsigned({0}))"}}
      __ll2bfloat16_rn: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(static_cast<long long>({0}))"}}
      __ll2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(static_cast<long long>({0}))"}}
      __ll2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(static_cast<long long>({0}))"}}
      __ll2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(static_cast<long long>({0}))"}}
      __ull2bfloat16_rn: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(static_cast<unsigned long long>({0}))"}}
      __ull2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(static_cast<unsigned long long>({0}))"}}
      __ull2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(static_cast<unsigned long long>({0}))"}}
      __ull2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(static_cast<unsigned long long>({0}))"}}
      __float2bfloat16_rz: {to: "xlate::convert_rtz<xlate::bfloat16>", calls: {1: "xlate::convert_rtz<xlate::bfloat16>(float({0}))"}}
      __float2bfloat16_ru: {to: "xlate::convert_rtp<xlate::bfloat16>", calls: {1: "xlate::convert_rtp<xlate::bfloat16>(float({0}))"}}
      __float2bfloat16_rd: {to: "xlate::convert_rtn<xlate::bfloat16>", calls: {1: "xlate::convert_rtn<xlate::bfloat16>(float({0}))"}}
      __double2bfloat16: {to: "xlate::convert<xlate::bfloat16>", calls: {1: "xlate::convert<xlate::bfloat16>(double({0}))"}}
      __bfloat162char_rz: {to: "xlate::convert_rtz<signed char>", calls: {1: "xlate::convert_rtz<signed char>(xlate::bfloat16({0}))"}}
      __bfloat162uchar_rz: {to: "xlate::convert_rtz<unsigned char>", calls: {1: "xlate::convert_rtz<unsigned char>(xlate::bfloat16({0}))"}}
      __bfloat162short_rn: {to: "xlate::convert<short>", calls: {1: "xlate::convert<short>(xlate::bfloat16({0}))"}}
      __bfloat162short_rz: {to: "xlate::convert_rtz<short>", calls: {1: "xlate::convert_rtz<short>(xlate::bfloat16({0}))"}}
      __bfloat162short_ru: {to: "xlate::convert_rtp<short>", calls: {1: "xlate::convert_rtp<short>(xlate::bfloat16({0}))"}}
      __bfloat162short_rd: {to: "xlate::convert_rtn<short>", calls: {1: "xlate::convert_rtn<short>(xlate::bfloat16({0}))"}}
      __bfloat162ushort_rn: {to: "xlate::convert<unsigned short>", calls: {1: "xlate::convert<unsigned short>(xlate::bfloat16({0}))"}}
      __bfloat162ushort_rz: {to: "xlate::convert_rtz<unsigned short>", calls: {1: "xlate::convert_rtz<unsigned short>(xlate::bfloat16({0}))"}}
      __bfloat162ushort_ru: {to: "xlate::convert_rtp<unsigned short>", calls: {1: "xlate::convert_rtp<unsigned short>(xlate::bfloat16({0}))"}}
      __bfloat162ushort_rd: {to: "xlate::convert_rtn<unsigned short>", calls: {1: "xlate::convert_rtn<unsigned short>(xlate::bfloat16({0}))"}}
      __bfloat162int_rn: {to: "xlate::convert<int>", calls: {1: "xlate::convert<int>(xlate::bfloat16({0}))"}}
      __bfloat162int_rz: {to: "xlate::convert_rtz<int>", calls: {1: "xlate::convert_rtz<int>(xlate::bfloat16({0}))"}}
      __bfloat162int_ru: {to: "xlate::convert_rtp<int>", calls: {1: "xlate::convert_rtp<int>(xlate::bfloat16({0}))"}}
      __bfloat162int_rd: {to: "xlate::convert_rtn<int>", calls: {1: "xlate::convert_rtn<int>(xlate::bfloat16({0}))"}}
      __bfloat162uint_rn: {to: "xlate::convert<unsigned>", calls: {1: "xlate::convert<unsigned>(xlate::bfloat16({0}))"}}
      __bfloat162uint_rz: {to: "xlate::convert_rtz<unsigned>", calls: {1: "xlate::convert_rtz<unsigned>(xlate::bfloat16({0}))"}}
      __bfloat162uint_ru: {to: "xlate::convert_rtp<unsigned>", calls: {1: "xlate::convert_rtp<unsigned>(xlate::bfloat16({0}))"}}
      __bfloat162uint_rd: {to: "xlate::convert_rtn<unsigned>", calls: {1: "xlate::convert_rtn<unsigned>(xlate::bfloat16({0}))"}}
      __bfloat162ll_rn: {to: "xlate::convert<long long>", calls: {1: "xlate::convert<long long>(xlate::bfloat16({0}))"}}
      __bfloat162ll_rz: {to: "xlate::convert_rtz<long long>", calls: {1: "xlate::convert_rtz<long long>(xlate::bfloat16({0}))"}}
      __bfloat162ll_ru: {to: "xlate::convert_rtp<long long>", calls: {1: "xlate::convert_rtp<long long>(xlate::bfloat16({0}))"}}
      __bfloat162ll_rd: {to: "xlate::convert_rtn<long long>", calls: {1: "xlate::convert_rtn<long long>(xlate::bfloat16({0}))"}}
      __bfloat162ull_rn: {to: "xlate::convert<unsigned long long>", calls: {1: "xlate::convert<unsigned long long>(xlate::bfloat16({0}))"}}
      __bfloat162ull_rz: {to: "xlate::convert_rtz<unsigned long long>", calls: {1: "xlate::convert_rtz<unsigned long long>(xlate::bfloat16({0}))"}}
      __bfloat162ull_ru: {to: "xlate::convert_rtp<unsigned long long>", calls: {1: "xlate::convert_rtp<unsigned long long>(xlate::bfloat16({0}))"}}
      __bfloat162ull_rd: {to: "xlate::convert_rtn<unsigned long long>", calls: {1: "xlate::convert_rtn<unsigned long long>(xlate::bfloat16({0}))"}}
