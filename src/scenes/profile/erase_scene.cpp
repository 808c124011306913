#include "scenes/profile/erase_scene.hpp"

#include "scenes/profile/badge.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

EraseScene::EraseScene(const Context& cabinet, std::optional<int> profile_number)
    : Screen(cabinet),
      whole_profile_(profile_number.has_value()),
      profile_(cabinet.session.profiles().current()),
      menu_(cabinet, {530, 408, 500, 56},
            {{"erase.keep", "shield", [this] { context.navigator.close(); }},
             {std::string(name()) + ".confirm", "loss", [this] { erase(); }}}) {
    for (const Profile& profile : cabinet.session.profiles().all())
        if (profile.number == profile_number) profile_ = profile;
}

void EraseScene::erase() const {
    Profiles& profiles = context.session.profiles();
    whole_profile_ ? profiles.remove(profile_) : profiles.erase_history();
    context.navigator.close();
}

void EraseScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    canvas.panel({210, 150, 860, 410}, {theme::ground, theme::machine, 24, theme::machine.faded(0.35F)});
    draw_profile_badge(canvas, profile_, Rect::around({370, 320}, 190));
    draw_fitted(canvas, name_of(text, profile_), {370, 460}, 270,
                heavy(theme::large, theme::ink, Align::Centre));
    canvas.text(text.in(name(), "heading"), {530, 206}, neon(theme::heading, theme::machine, Align::Left));
    draw_paragraph(canvas, text.in(name(), "explain"), {530, 246, 500, 146}, caption(theme::ink));
    menu_.draw(canvas);
}

}  // namespace sg
