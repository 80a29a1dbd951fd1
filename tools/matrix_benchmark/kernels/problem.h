// The problems that both versions solve.
#pragma once

// c = a * transposed(b), with a block for each 128 x 128 of c.
constexpr int TILE = 128, DEPTH = 32, GEMM_THREADS = 256;
// out = softmax(q * transposed(k)) * v, with a block for each 64 queries.
constexpr int HEAD = 64, QUERIES = 64, KEYS = 64, ATTENTION_THREADS = 128;
// Rows of shared memory are padded, to spread them over the banks.
constexpr int PAD = 8;
