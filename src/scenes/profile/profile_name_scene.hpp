// Asks for a new profile's name.
#pragma once

#include "scenes/widgets/keypad.hpp"

namespace sg {

class ProfileNameScene final : public Screen {
public:
    explicit ProfileNameScene(const Context& cabinet);

    std::string_view name() const override { return "profile_name"; }
    bool is_dialog() const override { return true; }
    Controls controls() const override { return Controls::Typing; }
    std::vector<Hint> hints() const override { return keypad_.hints(); }
    void handle(const Input& input) override;
    void animate() override { keypad_.step(); }
    void draw(Canvas& canvas) const override;

private:
    Keypad keypad_;
    std::optional<std::string> fault_;  // a catalogue id, until the name changes
};

}  // namespace sg
