#include "scenes/profile/profile_name_scene.hpp"

namespace sg {

ProfileNameScene::ProfileNameScene(const Context& cabinet)
    : KeypadDialog(cabinet, name_layout(Profile::longest_name)) {}

bool ProfileNameScene::submit(const std::string& text) {
    fault_ = context.session.profiles().fault_in(text);
    if (fault_) return false;
    context.session.profiles().create(text);
    context.navigator.close();
    return true;
}

void ProfileNameScene::draw(Canvas& canvas) const {
    draw_dialog(canvas, {230, 70, 820, 536}, context.text("profiles.add"),
                context.text(refused() ? *fault_ : "profiles.name_about",
                             {{"most", static_cast<int>(Profile::longest_name)}}));
}

}  // namespace sg
