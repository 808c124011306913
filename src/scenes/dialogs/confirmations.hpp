// The questions that a ConfirmDialog can ask.
#pragma once

#include "core/opponents/roster.hpp"
#include "scenes/dialogs/confirm_dialog.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/profile/badge.hpp"
#include "session/duel/live_duel.hpp"

namespace sg {

inline auto profile_subject(const Catalogue& text, const Profile& profile) {
    return [&text, profile](Canvas& canvas, Rect area) {
        draw_profile_badge(canvas, profile, Rect::around(area.centre() - Vec2{0, 35}, 190));
        draw_fitted(canvas, name_of(text, profile), area.centre() + Vec2{0, 105}, area.w,
                    heavy(theme::large, theme::ink, Align::Centre));
    };
}

inline Confirmation confirm_delete(const Context& context, Profiles& profiles, int number) {
    const auto found = std::ranges::find(profiles.all(), number, &Profile::number);
    const Profile profile = found != profiles.all().end() ? *found : profiles.current();
    return {.name = "delete_profile",
            .confirm = [&profiles, profile] { profiles.remove(profile); },
            .draw_subject = profile_subject(context.text, profile)};
}

inline Confirmation confirm_erase(const Context& context, Profiles& profiles) {
    return {.name = "erase_history",
            .confirm = [&profiles] { profiles.erase_history(); },
            .draw_subject = profile_subject(context.text, profiles.current())};
}

inline Confirmation confirm_load(const Context& context, Profiles& profiles, const route::LoadSave& asked) {
    return {.name = "load_save",
            .confirm = [&profiles, asked] { profiles.load_save(asked.file); },
            .draw_subject = profile_subject(context.text, profiles.current())};
}

inline Confirmation confirm_forget(const Context& context, LiveDuel& duel) {
    const auto forget = [&] {
        duel.forget_player();
        context.notify({"notice.forgotten"});
    };
    const auto draw_oracle = [](Canvas& canvas, Rect area) {
        draw_face(canvas, oracle_id, Mood::Rattled, area);
    };
    return {.name = "forget", .confirm = forget, .draw_subject = draw_oracle};
}

}  // namespace sg
