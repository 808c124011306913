#include "vision/exposure.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sg::vision {
namespace {

constexpr int metering_step = 4;

// Stretches the tones to the full range, then applies a curve to the mid-tones.
struct ToneCurve {
    float black = 0;
    float gain = 1;
    float lift = 0;

    float operator()(float value) const {
        value = (value - black) * gain;
        if (value <= 0) return 0;
        return value >= 1 ? 1 : value * (1 + lift) / (1 + lift * value);
    }
};

struct Metering {
    std::vector<float> all;
    std::vector<float> middle;
};

float quantile(std::vector<float>& values, float share) {
    const auto nth = values.begin() + static_cast<int>(share * static_cast<float>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

// Measures channels `first` to `last`. Pure black pixels are treated as outside the picture.
Metering meter(std::span<const float> rgb, int pixels, int first, int last) {
    const auto central = [&](int at) { return at > pixels / 3 && at < pixels * 2 / 3; };
    Metering metering;
    for (int y = 0; y < pixels; y += metering_step) {
        for (int x = 0; x < pixels; x += metering_step) {
            const float* pixel = &rgb[std::size_t{3} * (y * pixels + x)];
            if (pixel[0] + pixel[1] + pixel[2] == 0) continue;
            metering.all.insert(metering.all.end(), pixel + first, pixel + last + 1);
            if (central(x) && central(y))
                metering.middle.insert(metering.middle.end(), pixel + first, pixel + last + 1);
        }
    }
    return metering;
}

ToneCurve curve_for(Metering metering, Exposure exposure) {
    if (metering.middle.empty()) return {};
    constexpr float most_gain = 12;  // more gain would only amplify noise
    constexpr float most_lift = 8;
    ToneCurve curve{.black = 0.7F * quantile(metering.all, 0.01F)};
    curve.gain = 1 / std::max(quantile(metering.all, 0.99F) - curve.black, 1 / most_gain);
    const float key =
        exposure == Exposure::Lifted ? quantile(metering.all, 0.2F) : quantile(metering.middle, 0.5F);
    // Choose the lift so that the `key` brightness becomes mid grey.
    curve.lift = std::clamp(1 / std::max(curve(key), 0.01F) - 2, -0.5F, most_lift);
    return curve;
}

}  // namespace

void expose(std::span<float> rgb, int pixels, Exposure exposure) {
    if (exposure == Exposure::AsShot) return;
    std::array<ToneCurve, 3> curves;
    if (exposure == Exposure::Balanced) {
        for (int channel = 0; channel < 3; ++channel)
            curves[channel] = curve_for(meter(rgb, pixels, channel, channel), exposure);
    } else {
        curves.fill(curve_for(meter(rgb, pixels, 0, 2), exposure));
    }
    float* const end = rgb.data() + rgb.size();
    for (float* value = rgb.data(); value != end;)
        for (const ToneCurve& curve : curves) *value = curve(*value), ++value;
}

}  // namespace sg::vision
