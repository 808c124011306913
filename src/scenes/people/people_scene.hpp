// Choosing among the ways to play with other people.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class PeopleScene final : public Screen {
public:
    using Screen::Screen;

    std::string_view name() const override { return "people"; }
    void handle(const Input& input) override;
    void animate() override { focus_shown_.step_toward(real(focus_)); }
    void draw(Canvas& canvas) const override;

private:
    int focus_ = 0;
    Glide focus_shown_;
};

}  // namespace sg
