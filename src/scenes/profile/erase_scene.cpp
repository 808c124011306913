#include "scenes/profile/erase_scene.hpp"

#include "scenes/profile/badge.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

EraseScene::EraseScene(const Context& ctx, Profiles& profiles, std::optional<int> profile_number)
    : ConfirmDialog(ctx, profile_number ? "delete_profile" : "erase_history"),
      profiles_(profiles),
      whole_profile_(profile_number.has_value()),
      profile_(profiles.current()) {
    for (const Profile& profile : profiles.all())
        if (profile.number == profile_number) profile_ = profile;
}

void EraseScene::on_confirm() const {
    whole_profile_ ? profiles_.remove(profile_) : profiles_.erase_history();
}

void EraseScene::draw_subject(Canvas& canvas, Rect area) const {
    draw_profile_badge(canvas, profile_, Rect::around(area.centre() - Vec2{0, 35}, 190));
    draw_fitted(canvas, name_of(context.text, profile_), area.centre() + Vec2{0, 105}, area.w,
                heavy(theme::large, theme::ink, Align::Centre));
}

}  // namespace sg
