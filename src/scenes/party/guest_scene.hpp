// One guest's card, on which their name, face and colour are changed.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/party/live_party.hpp"

namespace sg {

class GuestScene final : public MenuScreen {
public:
    // The party must have a guest with this id.
    GuestScene(const Context& ctx, LiveParty& party, GuestId id);

    std::string_view name() const override { return "guest"; }
    bool is_dialog() const override { return true; }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    const Guest& guest() const { return *find_guest(party_.guests(), id_); }
    std::vector<MenuItem> items();
    // Steps the face or the colour, passing over any pair that another guest has.
    void restyle(int GuestLook::* part, int choices, int by);

    LiveParty& party_;
    GuestId id_;
    bool asked_to_remove_ = false;
    float popped_ = 1;
};

}  // namespace sg
