// The profiles as cards: switch to one, add one, or delete one.
#pragma once

#include "scenes/screen.hpp"
#include "session/profile/profiles.hpp"

namespace sg {

class ProfilesScene final : public Screen {
public:
    ProfilesScene(const Context& ctx, Profiles& profiles);

    std::string_view name() const override { return "profiles"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    // Counts the cards: one for each profile, plus an Add card if there is room for another profile.
    int card_count() const;
    // Returns the profile on that card, or null for the Add card.
    const Profile* profile_at(int index) const;
    bool can_delete_focused() const;
    Rect card(int index) const;
    void choose() const;
    void draw_profile(Canvas& canvas, int index) const;

    Profiles& profiles_;
    int focus_ = 0;
    Glide focus_x_{0, 24};
    Glide focus_y_{0, 24};
};

}  // namespace sg
