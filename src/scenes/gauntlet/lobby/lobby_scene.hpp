// The screen for choosing a glove and a tier, and for starting or resuming a run.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {

class LobbyScene final : public MenuScreen {
public:
    LobbyScene(const Context& ctx, LiveGauntlet& live);

    std::string_view name() const override { return "gauntlet_lobby"; }
    std::optional<Mode> mode() const override { return Mode::Gauntlet; }
    std::optional<Scenery> scenery() const override { return Scenery::Fairground; }
    void handle(const Input& input) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items();
    MenuItem glove_item();
    MenuItem tier_item();
    void begin_if(bool started) const;
    bool shows_gloves() const;
    Rect glove_portrait(int glove) const;

    void draw_details(Canvas& canvas) const;
    void draw_kit(Canvas& canvas, int glove, bool open) const;
    void draw_glove_row(Canvas& canvas) const;
    void draw_tier(Canvas& canvas, int tier) const;

    LiveGauntlet& live_;
    // Copied, because the screen is still drawn for a moment after a run has started.
    std::optional<RunView> unfinished_;
    const Content& content_;
    Words words_;
    int day_;
    int glove_ = 0;
    int tier_ = 0;
};

}  // namespace sg::gauntlet
