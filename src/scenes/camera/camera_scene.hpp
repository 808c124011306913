// Turning the camera on, and trying it out.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class CameraScene final : public Screen {
public:
    explicit CameraScene(const Context& cabinet);

    std::string_view name() const override { return "camera"; }
    bool wants_camera() const override { return context.session.settings().camera; }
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
