// Asks for a server's address.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class AddressScene final : public KeypadDialog {
public:
    AddressScene(const Context& ctx, Memos& memos, AddressUse purpose, std::string text = {});

    std::string_view name() const override { return "address"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    Memos& memos_;
    AddressUse purpose_;
};

}  // namespace sg
