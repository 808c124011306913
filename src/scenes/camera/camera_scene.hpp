// Turning the camera on, and trying it out.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/profile/preferences.hpp"

namespace sg {

class CameraScene final : public Screen {
public:
    CameraScene(const Context& ctx, Preferences& preferences);

    std::string_view name() const override { return "camera"; }
    bool wants_camera() const override { return context.settings.camera; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.change"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override {
        input.action == Action::Back ? context.go_back() : menu_.handle(input);
    }
    void draw(Canvas& canvas) const override;

private:
    Menu menu_;
};

}  // namespace sg
