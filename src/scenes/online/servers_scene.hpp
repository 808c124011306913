// The addresses that this player has used, to pick from without a keyboard.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class ServersScene final : public Screen {
public:
    ServersScene(const Context& ctx, Memos& memos, AddressUse purpose);

    std::string_view name() const override { return "servers"; }
    bool is_dialog() const override { return true; }
    void handle(const Input& input) override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items(AddressUse purpose) const;

    Memos& memos_;
    Rect panel_;
    Menu menu_;
};

}  // namespace sg
