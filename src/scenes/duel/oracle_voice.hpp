// What the Oracle says after each reveal, and the meter of how well it has been reading the player.
// It is fed revealed rounds only, so it can leak nothing about the locked throw.
#pragma once

#include <optional>

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class OracleVoice {
public:
    OracleVoice(const Context& context, const LiveDuel& duel, const Records& records, Tweens& tweens)
        : context_(context), duel_(duel), records_(records), tweens_(tweens) {}

    void greet() { reading_.reset(); }
    void add(const RoundSaved& saved);
    void step() { meter_shown_.step_toward(meter_); }
    void draw(Canvas& canvas) const;

private:
    void draw_words(Canvas& canvas) const;

    const Context& context_;
    const LiveDuel& duel_;
    const Records& records_;
    Tweens& tweens_;
    std::optional<Reading> reading_;
    bool was_right_ = false;
    float meter_ = 0;
    Glide meter_shown_{0, 6};
    float spoken_ = 1;
};

}  // namespace sg
