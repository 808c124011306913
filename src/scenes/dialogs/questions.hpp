// The questions that a KeypadDialog can ask.
#pragma once

#include "scenes/dialogs/keypad_dialog.hpp"
#include "scenes/online/addressing.hpp"
#include "scenes/versus/entrants.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/online/live_online.hpp"
#include "session/party/live_party.hpp"
#include "session/profile/profiles.hpp"

namespace sg {

inline Keypad::Layout name_keys(std::size_t longest) {
    return {.letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-! 1234567890",
            .columns = 10,
            .longest = longest,
            .any_letter = true};
}

inline Question ask_profile_name(const Context& context, Profiles& profiles) {
    const auto submit = [&](const std::string& text) -> Question::Objection {
        if (Question::Objection fault = profiles.fault_in(text)) return fault;
        profiles.create(text);
        context.navigator.close();
        return std::nullopt;
    };
    return {.name = "profile_name",
            .heading_id = "profiles.add",
            .about_id = "profiles.name_about",
            .values = {{"most", static_cast<int>(Profile::longest_name)}},
            .keys = name_keys(Profile::longest_name),
            .submit = submit};
}

// Builds the question for a player's name. `take` receives the trimmed name, which may be empty.
inline Question ask_name(const Context& context, const std::string& current,
                         const std::function<void(const std::string&)>& take) {
    const auto submit = [&context, take](std::string text) -> Question::Objection {
        text.erase(text.find_last_not_of(' ') + 1);
        context.navigator.close();
        take(text.erase(0, text.find_first_not_of(' ')));
        return std::nullopt;
    };
    return {.name = "entry",
            .heading_id = "entry.heading.name",
            .about_id = "entry.about.name",
            .keys = name_keys(Entrant::longest_name),
            .text = current,
            .submit = submit};
}

inline Question ask_player_name(const Context& context, Memos& memos, Memo memo) {
    return ask_name(context, memos[memo], [&memos, memo](const std::string& name) { memos.set(memo, name); });
}

// An empty answer leaves the guest's name as it is.
inline Question ask_guest_name(const Context& context, LiveParty& party, const Guest& guest) {
    return ask_name(context, "", [&party, guest](const std::string& name) {
        Guest renamed = guest;
        if (!name.empty()) renamed.name = name;
        party.change(renamed);
    });
}

// Adds a guest, and passes them to `then`. An empty answer gives the next default name.
inline Question ask_new_guest(const Context& context, LiveParty& party,
                              const std::function<void(const Guest&)>& then) {
    return ask_name(context, "", [&context, &party, then](const std::string& name) {
        if (const std::optional<Guest> guest =
                party.add(name.empty() ? default_name(context.text, party.guests()) : name))
            then(*guest);
    });
}

// A whole invitation answers a question about any of its parts.
inline auto invitation_taker(const Context& context) {
    return [&context](const std::string& pasted) {
        const bool invited = parse_invitation(pasted).has_value();
        if (invited) context.navigator.go(route::OnlineRoom{pasted});
        return invited;
    };
}

inline Question ask_address(const Context& context, Memos& memos, const route::Address& asked) {
    // Most addresses are numeric, so the digits, dot and colon are laid out like a telephone keypad.
    constexpr std::string_view letters =
        "123ABCDEFGH"
        "456IJKLMNOP"
        "789QRSTUVWX"
        ".0:YZ-_[]";
    const auto submit = [&, use = asked.use](const std::string& text) -> Question::Objection {
        if (!parse_address(text)) return "servers.refused";
        take_address(context, memos, text, use);
        return std::nullopt;
    };
    return {.name = "address",
            .heading_id = "entry.heading.address",
            .about_id = "entry.about.address",
            .panel = {190, 70, 900, 536},
            .keys = {.letters = letters, .columns = 11, .longest = 54},
            .text = asked.text,
            .submit = submit,
            .take_paste = invitation_taker(context)};
}

// Builds the question for a room code. The code is not saved, because the room will be gone by the next
// launch.
inline Question ask_room_code(const Context& context, const Memos& memos, LiveOnline& online) {
    const auto submit = [&](const std::string& text) -> Question::Objection {
        if (text.size() != room_code_length) return "entry.about.code";
        online.join_room(memos[Memo::Address], text, remembered_name(context.text, memos, Memo::OnlineName));
        context.navigator.go(route::OnlineRoom{});
        return std::nullopt;
    };
    return {.name = "entry",
            .heading_id = "entry.heading.code",
            .about_id = "entry.about.code",
            .keys = {.letters = room_code_letters, .columns = 8, .longest = room_code_length},
            .text = memos[Memo::RoomCode],
            .submit = submit,
            .take_paste = invitation_taker(context)};
}

inline Question ask_seed(const Context& context, gauntlet::LiveGauntlet& live, route::SeedEntry kit) {
    const auto submit = [&, kit](const std::string& text) -> Question::Objection {
        if (text.empty() || !live.start_seeded(kit.tier, std::stoull(text), kit.glove))
            return "lobby.seed_about";
        context.navigator.go(route::Gauntlet{});
        return std::nullopt;
    };
    return {.name = "seed_entry",
            .heading_id = "lobby.seeded",
            .about_id = "lobby.seed_about",
            .panel = {390, 140, 500, 426},
            .keys = {.letters = "1234567890", .columns = 5, .longest = 9, .top = {stage.w / 2, 278}},
            .submit = submit};
}

}  // namespace sg
