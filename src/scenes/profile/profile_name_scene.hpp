// Asks for a new profile's name.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"
#include "session/profile/profiles.hpp"

namespace sg {

class ProfileNameScene final : public KeypadDialog {
public:
    ProfileNameScene(const Context& ctx, Profiles& profiles);

    std::string_view name() const override { return "profile_name"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    Profiles& profiles_;
    std::optional<std::string> fault_;  // a catalogue id
};

}  // namespace sg
