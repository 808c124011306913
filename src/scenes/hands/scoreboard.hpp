// The score and the recent rounds, as far as they have been revealed.
#pragma once

#include <deque>

#include "core/duel/match.hpp"
#include "core/duel/rule_set.hpp"
#include "scenes/screen.hpp"

namespace sg {

class Scoreboard {
public:
    // With `impartial`, a round is marked by who won it, not as the left seat's win or loss.
    Scoreboard(const Context& context, Tweens& tweens, bool impartial = false)
        : context_(context), tweens_(tweens), impartial_(impartial) {}

    void reset(SharedRules rules, Format format);
    void add(Exchange throws, int stake = 1);
    // Marks the points that a raised round would give each side.
    void show_stake(int stake) { stake_ = stake; }
    void set_colors(std::array<Color, 2> colors) { colors_ = colors; }
    std::optional<Exchange> last() const {
        return recent_.empty() ? std::nullopt : std::optional(recent_.front());
    }
    // A note goes under the round's number.
    void draw(Canvas& canvas, std::string_view note, bool with_recent = true) const;

private:
    void draw_score(Canvas& canvas, Side side) const;

    void draw_recent(Canvas& canvas) const;

    const Context& context_;
    Tweens& tweens_;
    bool impartial_;
    std::array<Color, 2> colors_{theme::player, theme::machine};  // by Side
    Score score_;
    Score earlier_score_;
    int rounds_ = 0;
    int stake_ = 1;
    SharedRules rules_;
    Format format_ = Format::BestOf3;
    std::deque<Exchange> recent_;  // newest first
    float rolled_ = 1;
};

}  // namespace sg
