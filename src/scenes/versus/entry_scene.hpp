// Asks for one line of text: a name or a room's code.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"

namespace sg {

class EntryScene final : public KeypadDialog {
public:
    // With no memo, the name of a tournament's new entrant.
    EntryScene(const Context& cabinet, std::optional<Memo> memo);

    std::string_view name() const override { return "entry"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    static Keypad::Layout layout_for(std::optional<Memo> memo);
    void add_entrant(const std::string& name) const;

    std::optional<Memo> memo_;
};

}  // namespace sg
