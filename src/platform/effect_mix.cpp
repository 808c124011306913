#include "platform/effect_mix.hpp"

#include <algorithm>
#include <cmath>

namespace sg {
namespace {

constexpr float loudest_output = EffectMix::ceiling * INT16_MAX;
// The limiter's gain is multiplied by this each frame, so it recovers 6 dB in a quarter of a second.
constexpr float limiter_release = 1.000063F;

}  // namespace

void EffectMix::play(std::span<const std::int16_t> samples) {
    const std::scoped_lock lock(mutex_);
    if (voices_.size() == most_voices) voices_.erase(voices_.begin());
    voices_.push_back(samples);
}

void EffectMix::stop() {
    const std::scoped_lock lock(mutex_);
    voices_.clear();
}

void EffectMix::set_gain(float gain) {
    const std::scoped_lock lock(mutex_);
    gain_ = gain;
}

void EffectMix::add_to(std::span<std::int16_t> music) {
    const std::scoped_lock lock(mutex_);
    const auto sum_at = [&](std::size_t at) {
        int effects = 0;
        for (const std::span<const std::int16_t> voice : voices_)
            if (at < voice.size()) effects += voice[at];
        return static_cast<float>(music[at]) + gain_ * static_cast<float>(effects);
    };
    for (std::size_t at = 0; at + 1 < music.size(); at += 2) {
        const float left = sum_at(at);
        const float right = sum_at(at + 1);
        const float peak = std::max({std::abs(left), std::abs(right), loudest_output});
        limiter_gain_ = std::min(limiter_gain_ * limiter_release, loudest_output / peak);
        music[at] = static_cast<std::int16_t>(left * limiter_gain_);
        music[at + 1] = static_cast<std::int16_t>(right * limiter_gain_);
    }
    std::erase_if(voices_, [&](std::span<const std::int16_t> voice) { return voice.size() <= music.size(); });
    for (std::span<const std::int16_t>& voice : voices_) voice = voice.subspan(music.size());
}

std::vector<std::int16_t> repitched(std::span<const std::int16_t> samples, int semitones) {
    const double speed = std::exp2(semitones / 12.0);
    std::vector<std::int16_t> result;
    for (double at = 0; static_cast<std::size_t>(at) * 2 + 3 < samples.size(); at += speed) {
        const std::size_t left = static_cast<std::size_t>(at) * 2;
        for (const std::size_t index : {left, left + 1})
            result.push_back(static_cast<std::int16_t>(
                std::lerp(samples[index], samples[index + 2], at - std::floor(at))));
    }
    return result;
}

}  // namespace sg
