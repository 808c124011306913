// Choosing an opponent and a format.
#pragma once

#include <string>

#include "scenes/screen.hpp"

namespace sg {

class SetupScene final : public Screen {
public:
    explicit SetupScene(const Context& cabinet);

    std::string_view name() const override { return "duel_setup"; }
    std::optional<Scenery> scenery() const override { return home_of(match().opponent); }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    const Match& match() const { return context.session.duel().match(); }
    void choose(std::string_view opponent);
    void click(Vec2 pointer);
    void start();
    void draw_opponents(Canvas& canvas) const;
    void draw_formats(Canvas& canvas) const;

    Format format_;
    bool on_formats_ = false;
    Glide opponent_shown_;
    Glide format_shown_;
};

}  // namespace sg
