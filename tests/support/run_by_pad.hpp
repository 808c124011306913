// The recorded Gauntlet run, and the pad buttons that make each of its moves on screen.
#pragma once

#include "core/gauntlet/run.hpp"
#include "engine/input/device_event.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"

namespace sg::gauntlet {

struct Recording {
    std::uint64_t seed = 0;
    std::vector<Move> moves;
};

inline Recording recorded_run() {
    const std::string text = read_text_file(SG_SOURCE_DIR "/tests/fixtures/gauntlet_run.txt", 1U << 16U);
    return {std::stoull(split(text, ' ').at(1)), parse_moves(text.substr(text.find('\n') + 1))};
}

// It skips an animation, and outside a fight does nothing else.
inline constexpr Button skip_button = Button::West;

inline std::string_view scene_for(Phase phase) {
    return std::array{
        "map", "fight", "offer", "heist", "run_summary", "run_summary"}[static_cast<int>(phase)];
}

inline std::vector<Button> buttons_to_dial(const VaultView& vault, int number) {
    std::vector<Button> buttons;
    for (int dialled = vault.attempts.empty() ? 0 : vault.attempts.back().guess; dialled != number;) {
        const int by = std::abs(number - dialled) >= 10 ? 10 : 1;
        const bool rising = number > dialled;
        buttons.push_back(std::array{Button::Left, Button::Right, Button::Down,
                                     Button::Up}[(by == 10 ? 2 : 0) + (rising ? 1 : 0)]);
        dialled = std::clamp(dialled + (rising ? by : -by), vault.open.low, vault.open.high);
    }
    return buttons;
}

// Confirm steps through the ready specials and then to none, and each step is a move of its own.
inline Move next_arming(const RunView& view) {
    for (int slot = view.fight.armed.value_or(Content::first_special - 1) + 1;
         slot < std::ssize(view.hero.skills); ++slot)
        if (view.hero.skills[slot].ready()) return {Move::Kind::Arm, slot};
    return {Move::Kind::Disarm};
}

// From a screen that has just opened, or just shown the move before.
inline std::vector<Button> buttons_for(const RunView& view, const Move& move) {
    std::vector<Button> buttons;
    const std::vector<int> lanes = move.kind == Move::Kind::Go ? view.open_lanes() : std::vector<int>{};
    switch (move.kind) {
        case Move::Kind::Throw: return {std::array{Button::West, Button::North, Button::East}[move.value]};
        case Move::Kind::Go:
            buttons.assign(std::ranges::find(lanes, move.value) - lanes.begin(), Button::Down);
            break;
        case Move::Kind::Pick: buttons.assign(move.value, Button::Right); break;
        case Move::Kind::Reroll: buttons = {Button::Down}; break;
        case Move::Kind::Skip: buttons = {Button::Down, Button::Right}; break;
        case Move::Kind::Guess: buttons = buttons_to_dial(view.vault, move.value); break;
        default: break;
    }
    if (view.phase == Phase::Offer) buttons.insert(buttons.begin(), 2, skip_button);
    buttons.push_back(Button::South);
    return buttons;
}

// Calls `make` with the run as it stands before and after each move that the pad makes.
template <class Make>
void follow_recording(Run& run, const Recording& recording, const Make& make) {
    for (const Move& wanted : recording.moves) {
        const bool arming = wanted.kind == Move::Kind::Arm || wanted.kind == Move::Kind::Disarm;
        for (bool done = false; !done;) {
            const RunView before = run.view();
            const Move move = arming ? next_arming(before) : wanted;
            if (!run.play(move)) throw std::runtime_error("the recording no longer fits the rules");
            make(buttons_for(before, move), before, run.view());
            done = move == wanted;
        }
    }
}

}  // namespace sg::gauntlet
