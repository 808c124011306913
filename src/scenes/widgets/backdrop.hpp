// The background picture behind every screen, which cross-fades when it changes.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "core/opponents/roster.hpp"
#include "engine/canvas.hpp"
#include "engine/tween.hpp"

namespace sg {

// The values from Loop onward are the stages of the ladder's rivals.
enum class Scenery : std::uint8_t {
    City,
    Strongroom,
    Fairground,
    Casino,
    Sanctum,
    Arena,
    Loop,
    Copycat,
    Slugger,
    Scout,
    Boomerang,
    Tally,
    Turncoat,
    Peacock,
    Hound,
    Double
};

// The picture of each Scenery, in the same order.
inline constexpr auto scenery_names = std::to_array<std::string_view>(
    {"city", "strongroom", "fairground", "casino", "sanctum", "arena", "stage_cycle", "stage_copycat",
     "stage_slugger", "stage_learning", "stage_boomerang", "stage_frequency", "stage_turncoat",
     "stage_peacock", "stage_hound", "stage_double"});

// Returns the scenery of a Duel against this opponent.
inline Scenery scenery_for(std::string_view opponent) {
    const std::string stage_name = std::string("stage_").append(opponent);
    for (std::size_t index = 0; index < scenery_names.size(); ++index)
        if (scenery_names[index] == stage_name) return static_cast<Scenery>(index);
    return opponent == oracle_id ? Scenery::Sanctum : Scenery::City;
}

class Backdrop {
public:
    // Dissolves to the new scenery, or switches at once if nothing has been drawn yet.
    void change_to(Scenery wanted) {
        if (!seen_) shown_ = coming_ = wanted;
        if (coming_ == shown_) coming_ = wanted;
    }

    void step() {
        if (coming_ == shown_) return;
        seconds_ += step_seconds;
        if (seconds_ < preload_seconds + dissolve_seconds) return;
        shown_ = coming_;
        seconds_ = 0;
    }

    void draw(Canvas& canvas) {
        seen_ = true;
        canvas.backdrop(art_for(shown_));
        if (coming_ == shown_) return;
        const Layer layer(canvas, {.opacity = std::max(0.0F, seconds_ - preload_seconds) / dissolve_seconds});
        canvas.backdrop(art_for(coming_));
    }

private:
    // The dissolve waits this long, so that the canvas can prepare the picture without delaying a frame.
    static constexpr float preload_seconds = 0.25F;
    static constexpr float dissolve_seconds = 0.35F;

    static std::string art_for(Scenery scenery) {
        return std::string("backdrops/").append(scenery_names[static_cast<int>(scenery)]);
    }

    Scenery shown_ = Scenery::City;
    Scenery coming_ = Scenery::City;
    float seconds_ = 0;
    bool seen_ = false;
};

}  // namespace sg
