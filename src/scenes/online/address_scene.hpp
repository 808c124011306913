// Asks for a server's address.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"

namespace sg {

class AddressScene final : public KeypadDialog {
public:
    AddressScene(const Context& cabinet, Addressing purpose, std::string text = {});

    std::string_view name() const override { return "address"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    Addressing purpose_;
};

}  // namespace sg
