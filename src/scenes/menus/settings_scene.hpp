// Settings, each of which takes effect and is saved as it changes.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class SettingsScene final : public Screen {
public:
    explicit SettingsScene(const Context& cabinet);

    std::string_view name() const override { return "settings"; }
    std::vector<Hint> hints() const override {
        return {{Action::Right, "hint.change"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    Menu menu_;
};

}  // namespace sg
