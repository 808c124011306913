// The screen on which two people play a bout on one machine.
#pragma once

#include "scenes/couch/stakes_track.hpp"
#include "scenes/menus/pause_rows.hpp"
#include "scenes/versus/bout_screen.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class CouchScene final : public BoutScreen {
public:
    CouchScene(const Context& ctx, LiveCouch& couch)
        : BoutScreen(ctx, couch.bout(), players_seated(ctx.seating)), couch_(couch), match_(couch_.match()) {}

    std::string_view name() const override { return "couch"; }
    std::optional<Mode> mode() const override { return Mode::Versus; }

    void handle(const Input& input) override {
        follow_rematch();
        BoutScreen::handle(input);
    }

    void update() override {
        follow_rematch();
        idle_seconds_ = all_shown() ? idle_seconds_ + step_seconds : 0;
        if (all_shown() && couch_.bout().winner()) context.navigator.open(route::CouchResult{});
        if (shown().stakes.empty() || idle_seconds_ < result_seconds || shown().winner()) return;
        if (!std::exchange(result_put_away_, true)) put_result_away();
        if (couch_.in_half_time() && shown().at_half_time()) context.navigator.open(route::HalfTime{});
    }

    void animate() override {
        BoutScreen::animate();
        if (std::exchange(rounds_shown_, shown().rounds.size()) != rounds_shown_) {
            result_put_away_ = rounds_shown_ == 0;
            track_arrived_.jump_to(0);
        }
        track_arrived_.step_toward(1);
        words_shown_.step_toward(result_put_away_ && all_shown() ? 1 : 0);
    }

    void draw(Canvas& canvas) const override {
        BoutScreen::draw(canvas);
        if (shown().stakes.empty() || shown().winner()) return;
        const Layer controls(canvas, {.opacity = attention()});
        draw_stakes_track(canvas, context.text, shown(), track_arrived_.value());
        const Layer words(canvas, {.opacity = result_put_away_ ? words_shown_.value() : 0});
        draw_stake_words(canvas, context.text, shown());
    }

private:
    // After this long, a round's result makes way for the words about the next stake.
    static constexpr float result_seconds = 0.8F;

    route::Pause pause_menu() const override {
        return {end_match_row(context.navigator, route::CouchResult{}),
                wheel_row(context.navigator, couch_.bout().rules)};
    }

    bool pick(int seat, Throw thrown) override { return couch_.pick(seat, thrown); }

    void follow_rematch() {
        if (std::exchange(match_, couch_.match()) != match_) restart();
    }

    LiveCouch& couch_;
    int match_;
    std::size_t rounds_shown_ = 0;
    float idle_seconds_ = 0;
    bool result_put_away_ = true;
    Glide track_arrived_{0, 9};
    Glide words_shown_{0, 9};
};

}  // namespace sg
