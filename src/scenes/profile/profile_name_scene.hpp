// Asks for a new profile's name.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"

namespace sg {

class ProfileNameScene final : public KeypadDialog {
public:
    explicit ProfileNameScene(const Context& cabinet);

    std::string_view name() const override { return "profile_name"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    std::optional<std::string> fault_;  // a catalogue id
};

}  // namespace sg
