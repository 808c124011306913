// The Duel set-up screen, which draws the ladder. The player chooses an opponent and a format.
#pragma once

#include "scenes/screen.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

class SetupScene final : public Screen {
public:
    SetupScene(const Context& ctx, LiveDuel& duel, const Records& records);

    std::string_view name() const override { return "duel_setup"; }
    std::optional<Mode> mode() const override { return Mode::Duel; }
    std::optional<Scenery> scenery() const override { return scenery_for(match().opponent); }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    const Match& match() const { return duel_.match(); }
    // True if this opponent can be chosen in the current format.
    bool offers(std::string_view opponent) const;
    void choose(std::string_view opponent);
    void choose_format(Format format);
    void step_rival(int by);
    void click(Vec2 pointer);
    void start();
    void draw_rung(Canvas& canvas, int rung) const;
    void draw_rival_card(Canvas& canvas) const;
    void draw_formats(Canvas& canvas) const;

    LiveDuel& duel_;
    const Records& records_;
    Format format_;
    bool on_formats_ = false;
    float entrance_ = 1;  // rises from 0 when a rival is chosen
    Glide format_shown_;
};

}  // namespace sg
