// Asks for one line of text: a name, an address or a room's code.
#pragma once

#include "scenes/widgets/keypad.hpp"

namespace sg {

class EntryScene final : public Screen {
public:
    // With no memo, the name of a tournament's new entrant.
    EntryScene(const Context& cabinet, std::optional<Memo> memo);

    std::string_view name() const override { return "entry"; }
    bool is_dialog() const override { return true; }
    Controls controls() const override { return Controls::Typing; }
    std::vector<Hint> hints() const override { return keypad_.hints(); }
    void handle(const Input& input) override;
    void animate() override { keypad_.step(); }
    void draw(Canvas& canvas) const override;

private:
    void add_entrant(const std::string& name) const;

    std::optional<Memo> memo_;
    Keypad keypad_;
};

}  // namespace sg
