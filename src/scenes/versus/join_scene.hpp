// Two people take their seats, each by a press on their own controller.
#pragma once

#include "core/versus/bout.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class JoinScene final : public Screen {
public:
    JoinScene(const Context& cabinet, Joining game);

    std::string_view name() const override { return "join"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    Controls controls() const override { return Controls::Join; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::array<Entrant, 2> entrants() const;
    std::vector<MenuItem> items();
    bool take_seat(const Input& input);
    void start();
    void draw_seat(Canvas& canvas, int seat) const;

    Joining game_;
    Format format_;
    bool both_seated_ = false;
    Menu menu_;
    std::array<float, 2> arrived_{1, 1};
};

}  // namespace sg
