// Asks before a profile is deleted or its history erased, since neither can be undone.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class EraseScene final : public Screen {
public:
    // With no number, the history of the current profile.
    EraseScene(const Context& cabinet, std::optional<int> profile_number);

    std::string_view name() const override { return whole_profile_ ? "delete_profile" : "erase_history"; }
    bool is_dialog() const override { return true; }
    void handle(const Input& input) override {
        input.action == Action::Back ? context.go_back() : menu_.handle(input);
    }
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    void erase() const;

    bool whole_profile_;
    Profile profile_;
    Menu menu_;
};

}  // namespace sg
