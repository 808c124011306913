#include "scenes/widgets/backdrop.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/opponents/roster.hpp"
#include "engine/tween.hpp"

namespace sg {
namespace {

// The dissolve waits this long, so that the canvas can prepare the picture without delaying a frame.
constexpr float preload_seconds = 0.25F;
constexpr float dissolve_seconds = 0.35F;

std::string art_for(Scenery scenery) {
    constexpr std::array names{"city", "strongroom", "fairground", "casino", "sanctum", "arena"};
    return std::string("backdrops/") + names[static_cast<int>(scenery)];
}

}  // namespace

Scenery scenery_for(std::string_view opponent) {
    return opponent == oracle_id ? Scenery::Sanctum : Scenery::City;
}

void Backdrop::change_to(Scenery wanted) {
    if (!seen_) shown_ = coming_ = wanted;
    if (coming_ == shown_) coming_ = wanted;
}

void Backdrop::step() {
    if (coming_ == shown_) return;
    seconds_ += step_seconds;
    if (seconds_ < preload_seconds + dissolve_seconds) return;
    shown_ = coming_;
    seconds_ = 0;
}

void Backdrop::draw(Canvas& canvas) {
    seen_ = true;
    canvas.backdrop(art_for(shown_));
    if (coming_ == shown_) return;
    const Layer layer(canvas, {.opacity = std::max(0.0F, seconds_ - preload_seconds) / dissolve_seconds});
    canvas.backdrop(art_for(coming_));
}

}  // namespace sg
