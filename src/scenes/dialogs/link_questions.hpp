// The questions that a link leads to. Anyone can send a link, so it does nothing lasting until the player
// agrees.
#pragma once

#include "scenes/dialogs/confirm_dialog.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/online/live_online.hpp"

namespace sg {

inline auto icon_subject(std::string_view icon) {
    return [icon](Canvas& canvas, Rect area) {
        canvas.glow(area, theme::gold.faded(0.3F));
        draw_icon(canvas, icon, area.centre(), 180, theme::gold);
    };
}

inline Confirmation ask_about_link(const Context& context, route::LinkedDuel /*link*/) {
    return {.name = "linked_duel",
            .confirm = [&context] { context.navigator.go(route::Duel{}); },
            .draw_subject = icon_subject("duel"),
            .icon = "play"};
}

inline Confirmation ask_about_link(const Context& context, gauntlet::LiveGauntlet& runs,
                                   route::LinkedDaily link) {
    const auto play = [&context, &runs, link] {
        if (link.mode == Mode::Vault)
            context.navigator.go(route::Vault{daily_vault});
        else if (runs.start_daily())
            context.navigator.go(route::Gauntlet{});
        else
            context.notify(runs.fault().value_or(Notice{"linked_daily.played"}));
    };
    return {.name = "linked_daily",
            .confirm = play,
            .draw_subject = icon_subject("calendar"),
            .values = {{"mode", context.text(link.mode == Mode::Vault ? "menu.vault" : "menu.gauntlet")}},
            .icon = "play"};
}

// Returns why the run could not start, if it could not.
inline std::optional<Notice> start_linked_run(gauntlet::LiveGauntlet& runs, const route::LinkedRun& link) {
    if (runs.fault()) return runs.fault();
    if (runs.run_under_way()) return Notice{"linked_run.under_way"};
    const auto& gloves = runs.content().gloves;
    const auto glove =
        link.glove.empty() ? gloves.begin() : std::ranges::find(gloves, link.glove, &gauntlet::Glove::id);
    if (glove == gloves.end()) return Notice{"linked_run.no_glove"};
    if (runs.start_seeded(link.tier, link.seed, static_cast<int>(glove - gloves.begin())))
        return std::nullopt;
    return Notice{"linked_run.tier_locked", {{"tier", std::to_string(link.tier + 1)}}};
}

inline Confirmation ask_about_link(const Context& context, gauntlet::LiveGauntlet& runs,
                                   const route::LinkedRun& link) {
    const auto play = [&context, &runs, link] {
        const std::optional<Notice> refusal = start_linked_run(runs, link);
        refusal ? context.notify(*refusal) : context.navigator.go(route::Gauntlet{});
    };
    return {.name = "linked_run",
            .confirm = play,
            .draw_subject = icon_subject("seed"),
            .values = {{"seed", std::to_string(link.seed)}, {"tier", link.tier + 1}},
            .icon = "play"};
}

inline Confirmation ask_about_link(const Context& context, const route::LinkedRoom& link) {
    const net::Invitation room = parse_invitation(link.invitation).value_or(net::Invitation{});
    return {.name = "linked_room",
            .confirm = [&context, link] { context.navigator.go(route::OnlineRoom{link.invitation}); },
            .draw_subject = icon_subject("globe"),
            .values = {{"code", room.code}, {"server", net::address_text(room.server)}},
            .icon = "people"};
}

}  // namespace sg
