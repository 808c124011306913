// The result screen of a Duel match, which replays its best moments and offers a rematch.
#pragma once

#include "scenes/duel/recap_view.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class MatchResultScene final : public MenuScreen {
public:
    MatchResultScene(const Context& ctx, LiveDuel& duel, const Records& records);

    std::string_view name() const override { return "match_result"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;
    std::string remark() const;
    void draw_summary(Canvas& canvas) const;

    LiveDuel& duel_;
    Match match_;
    RecapView recap_;
    bool has_tells_;
    int streak_to_sign_ = 0;  // length of the streak that needs the player's initials, or 0
    float grown_ = 0;
};

}  // namespace sg
