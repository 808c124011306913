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

// It is played with the first glove, on the base tier.
inline Recording recorded_run() {
    const std::string text = read_text_file(SG_SOURCE_DIR "/tests/fixtures/gauntlet_run.txt", 1U << 16U);
    const std::size_t second_line_end = text.find('\n', text.find('\n') + 1);
    return {std::stoull(split(text, ' ').at(1)), parse_moves(text.substr(second_line_end + 1))};
}

// It skips an animation, and does nothing on a map, a draft or an open door that has just appeared.
inline constexpr Button skip_button = Button::Up;

inline std::string_view scene_for(const RunView& view) {
    if (view.phase == Phase::Offer && view.offer.occasion == Occasion::Shop) return "shop";
    return std::array{
        "map", "fight", "offer", "chamber", "event", "run_summary", "run_summary"}[static_cast<int>(
        view.phase)];
}

// Follows the focus from move to move. It moves the focus before each choice, so it is never taken for
// mashing.
class PadRoute {
public:
    explicit PadRoute(const Content& content) : content_(content) {}

    std::vector<Button> buttons_for(const RunView& view, const Move& move) {
        const bool new_screen = std::exchange(scene_, scene_for(view)) != scene_for(view);
        if (new_screen) {
            focus_ = 0;
            way_back_.reset();
            stock_ = view.offer.cards;
        }
        buttons_.clear();
        if (move.kind == Move::Kind::Throw) {
            way_back_.reset();
            add(skip_button, new_screen ? 1 : 0);
            add(std::array{Button::West, Button::North, Button::East}[move.value]);
            return buttons_;
        }
        if (view.phase == Phase::Fight)
            aim_in_fight(view, move);
        else if (move.kind == Move::Kind::Guess)
            dial(view.vault.safe, move.value);
        else
            aim_at_choice(view, move);
        add(Button::South);
        return buttons_;
    }

private:
    void add(Button button, std::ptrdiff_t times = 1) { buttons_.insert(buttons_.end(), times, button); }

    void dial(const VaultView& safe, int number) {
        int dialled = safe.attempts.empty() ? 0 : safe.attempts.back().guess;
        add(Button::South, dialled == number && safe.terms.law.lies > 0 ? 1 : 0);
        while (dialled != number) {
            const int by = dialled < number ? 1 : -1;
            add(by > 0 ? Button::Right : Button::Left);
            dialled = std::clamp(dialled + by, safe.open.low, safe.open.high);
        }
    }

    void aim_at_choice(const RunView& view, const Move& move) {
        add(skip_button, scene_ == "shop" ? 0 : 1);
        if (view.phase == Phase::Map) {
            const std::vector<int> lanes = view.open_lanes();
            add(Button::Down, std::ranges::find(lanes, move.value) - lanes.begin());
            return;
        }
        add(Button::Right);
        add(Button::Left);
        const bool picks = move.kind == Move::Kind::Pick;
        if (scene_ == "shop") {
            const auto place = picks ? std::ranges::find(stock_, view.offer.cards[move.value]) : stock_.end();
            const auto by = (place - stock_.begin()) - std::exchange(focus_, place - stock_.begin());
            add(by > 0 ? Button::Right : Button::Left, std::abs(by));
        } else if (view.phase == Phase::Offer && !picks) {
            add(Button::Left, move.kind == Move::Kind::Skip ? 1 : 2);
        } else {
            add(Button::Right, move.kind == Move::Kind::Deeper ? 1 : move.value);
        }
    }

    void aim_in_fight(const RunView& view, const Move& move) {
        if (move.kind == Move::Kind::Call) {
            // From anywhere, the bottom right corner is the last habit.
            add(Button::Right, way_back_ ? 16 : 1);
            add(Button::Down, 8);
            add(Button::Up, std::ssize(view.fight.suspects) - 1 - move.value);
            add(Button::South);
            way_back_.reset();
            return;
        }
        buttons_ = way_back_.value_or(std::vector{Button::Left});
        int row = (move.kind == Move::Kind::Disarm ? view.fight.armed.value() : move.value) -
                  Content::first_special;
        if (move.kind == Move::Kind::Use) {
            const Totals held = run_totals(content_, view.hero, &view.fight);
            row = static_cast<int>(std::ranges::count_if(std::span(all_gadgets).first(move.value),
                                                         [&](Rule gadget) { return held[gadget] > 0; }));
            add(Button::Right);
        }
        add(Button::Down, row);
        way_back_.emplace(row, Button::Up);
        if (move.kind == Move::Kind::Use) way_back_->push_back(Button::Left);
    }

    const Content& content_;
    std::string_view scene_;
    std::vector<Button> buttons_;
    std::optional<std::vector<Button>> way_back_;  // to the first special, while a fight has a focus
    std::vector<Card> stock_;                      // of the shop, as it opened
    std::ptrdiff_t focus_ = 0;                     // in that stock
};

// Calls `make` with the buttons for each move, and with the run as it stands before and after.
template <class Make>
void follow_recording(const Content& content, const Recording& recording, const Make& make) {
    Run run(content, {.kind = RunKind::Seeded, .seed = recording.seed});
    PadRoute route(content);
    for (const Move& move : recording.moves) {
        const RunView before = run.view();
        if (!run.play(move)) throw std::runtime_error("the recording no longer fits the rules");
        make(route.buttons_for(before, move), before, run.view());
    }
}

}  // namespace sg::gauntlet
