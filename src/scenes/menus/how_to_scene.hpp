// How to play each mode, in three pictures.
#pragma once

#include "scenes/widgets/tab_row.hpp"

namespace sg {

class HowToScene final : public Screen {
public:
    HowToScene(const Context& ctx, Mode first);

    std::string_view name() const override { return "how_to"; }
    std::vector<Hint> hints() const override {
        return {{Action::Right, "hint.next_page"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void animate() override { tabs_.step(); }
    void draw(Canvas& canvas) const override;

private:
    TabRow tabs_;
};

}  // namespace sg
