#include "core/rng.hpp"

#include <numeric>

namespace sg {
namespace {

constexpr std::uint64_t engine_range = 1ULL << 32U;

std::mt19937 seeded_engine(std::uint64_t seed, Stream stream) {
    std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U),
                        static_cast<std::uint32_t>(stream)};
    return std::mt19937(words);
}

}  // namespace

Rng::Rng(std::uint64_t seed, Stream stream) : engine_(seeded_engine(seed, stream)) {}

int Rng::below(int bound) {
    const auto size = static_cast<std::uint64_t>(bound);
    const std::uint64_t whole_laps = engine_range - engine_range % size;
    std::uint64_t draw = engine_();
    while (draw >= whole_laps) draw = engine_();
    return static_cast<int>(draw % size);
}

double Rng::unit() {
    return static_cast<double>(engine_()) / static_cast<double>(engine_range);
}

int Rng::weighted(std::span<const int> weights) {
    int draw = below(std::accumulate(weights.begin(), weights.end(), 0));
    int index = 0;
    while (draw >= weights[index]) draw -= weights[index++];
    return index;
}

}  // namespace sg
