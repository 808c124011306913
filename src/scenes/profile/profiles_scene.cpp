#include "scenes/profile/profiles_scene.hpp"

#include <algorithm>

#include "scenes/profile/badge.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr int profile_columns = 4;
constexpr Vec2 profile_pitch{300, 244};

}  // namespace

ProfilesScene::ProfilesScene(const Context& ctx, Profiles& profiles) : Screen(ctx), profiles_(profiles) {
    profiles_.refresh();
    focus_ = std::min(position_in(profiles_.all(), profiles_.current()), card_count() - 1);
    focus_x_.jump_to(card(focus_).x);
    focus_y_.jump_to(card(focus_).y);
}

int ProfilesScene::card_count() const {
    return std::min(static_cast<int>(profiles_.all().size()) + 1, Profile::most);
}

const Profile* ProfilesScene::profile_at(int index) const {
    return index < std::ssize(profiles_.all()) ? &profiles_.all()[index] : nullptr;
}

bool ProfilesScene::can_delete_focused() const {
    return profile_at(focus_) != nullptr && profiles_.can_delete(*profile_at(focus_));
}

// Returns a card's area. The cards form one tall row, or two short rows if there are many.
Rect ProfilesScene::card(int index) const {
    const bool one_row = card_count() <= profile_columns;
    const float left =
        (stage.w + theme::gap - profile_pitch.x * real(std::min(card_count(), profile_columns))) / 2;
    const int row = index / profile_columns;
    return {left + profile_pitch.x * real(index % profile_columns),
            one_row ? 200 : 156 + profile_pitch.y * real(row), profile_pitch.x - theme::gap,
            one_row ? 360 : profile_pitch.y - theme::gap};
}

std::vector<Hint> ProfilesScene::hints() const {
    std::vector<Hint> hints = Screen::hints();
    if (can_delete_focused()) hints.push_back({Action::Erase, "profiles.delete"});
    return hints;
}

void ProfilesScene::handle(const Input& input) {
    const int before = focus_;
    const int by = input.along(Action::Left, Action::Right);
    const int down = input.along(Action::Up, Action::Down);
    focus_ = std::clamp(focus_ + by, 0, card_count() - 1);
    if (down != 0 && card_count() > profile_columns)
        focus_ = std::min(focus_ % profile_columns + (down > 0 ? profile_columns : 0), card_count() - 1);
    if (input.action == Action::Point || input.action == Action::Click)
        for (int index = 0; index < card_count(); ++index)
            if (card(index).contains(input.pointer)) focus_ = index;
    if (focus_ != before) context.audio.play(Sound::Move);

    const bool clicked = input.action == Action::Click && card(focus_).contains(input.pointer);
    const Rect cross = Rect::around({card(focus_).right() - 32, card(focus_).y + 32}, 56);
    if (can_delete_focused() &&
        (input.action == Action::Erase || (clicked && cross.contains(input.pointer)))) {
        context.open(route::DeleteProfile{profile_at(focus_)->number});
    } else if (clicked || input.action == Action::Confirm) {
        choose();
    } else if (input.action == Action::Back) {
        context.go_back();
    }
}

void ProfilesScene::choose() const {
    context.audio.play(Sound::Confirm);
    const Profile* profile = profile_at(focus_);
    if (profile == nullptr) {
        context.navigator.open(route::ProfileName{});
        return;
    }
    profiles_.switch_to(*profile);
    if (*profile == profiles_.current()) context.navigator.close();
}

void ProfilesScene::animate() {
    focus_ = std::min(focus_, card_count() - 1);
    focus_x_.step_toward(card(focus_).x);
    focus_y_.step_toward(card(focus_).y);
}

void ProfilesScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("profiles.heading"));
    canvas.text(context.text("profiles.about", {{"most", Profile::most}}), {theme::margin, 116}, caption());
    for (int index = 0; index < card_count(); ++index) canvas.panel(card(index), {});
    canvas.panel({focus_x_.value(), focus_y_.value(), card(0).w, card(0).h}, focus_panel);
    for (int index = 0; index < card_count(); ++index) draw_profile(canvas, index);
}

void ProfilesScene::draw_profile(Canvas& canvas, int index) const {
    const Rect area = card(index);
    const Profile* profile = profile_at(index);
    const Rect badge = Rect::around({area.centre().x, area.y + (area.h - 84) / 2 + 6}, area.h * 0.48F);
    const Vec2 name_at{area.centre().x, (badge.bottom() + area.bottom()) / 2 - 16};
    const TextStyle style = heavy(theme::large, index == focus_ ? theme::ink : theme::muted, Align::Centre);
    if (profile == nullptr) {
        canvas.panel(badge, {theme::ground, theme::edge, badge.w / 2});
        draw_icon(canvas, "plus", badge.centre(), badge.w * 0.45F, style.color);
        canvas.text(context.text("profiles.add"), name_at, style);
        return;
    }
    draw_profile_badge(canvas, *profile, badge);
    draw_fitted(canvas, name_of(context.text, *profile), name_at, area.w - 24, style);
    if (*profile == profiles_.current())
        draw_with_icon(canvas, "play", context.text("profiles.playing"), name_at + Vec2{0, 36},
                       caption(theme::gold, Align::Centre));
    if (index == focus_ && can_delete_focused())
        draw_icon(canvas, "loss", {area.right() - 32, area.y + 32}, 24, theme::muted);
}

}  // namespace sg
