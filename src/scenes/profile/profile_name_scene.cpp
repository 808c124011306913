#include "scenes/profile/profile_name_scene.hpp"

namespace sg {

ProfileNameScene::ProfileNameScene(const Context& ctx, Profiles& profiles)
    : KeypadDialog(ctx, name_layout(Profile::longest_name)), profiles_(profiles) {}

bool ProfileNameScene::submit(const std::string& text) {
    fault_ = profiles_.fault_in(text);
    if (fault_) return false;
    profiles_.create(text);
    context.navigator.close();
    return true;
}

void ProfileNameScene::draw(Canvas& canvas) const {
    draw_dialog(canvas, {230, 70, 820, 536}, context.text("profiles.add"),
                context.text(refused() ? *fault_ : "profiles.name_about",
                             {{"most", static_cast<int>(Profile::longest_name)}}));
}

}  // namespace sg
