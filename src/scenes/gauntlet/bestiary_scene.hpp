// The bestiary screen: every enemy, and the habits that the player has discovered.
#pragma once

#include "scenes/screen.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {

class BestiaryScene final : public Screen {
public:
    BestiaryScene(const Context& ctx, const LiveGauntlet& live);

    std::string_view name() const override { return "bestiary"; }
    std::vector<Hint> hints() const override { return {{Action::Back, "hint.back"}}; }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    BestiaryEntry bestiary_entry(int enemy) const;
    // Returns the range of tiles on the page that has the focus.
    Range page() const;
    void draw_entry(Canvas& canvas) const;

    const LiveGauntlet& live_;
    const Content& content_;
    Words words_;
    int focus_ = 0;
};

}  // namespace sg::gauntlet
