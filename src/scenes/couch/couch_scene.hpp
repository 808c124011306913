// The screen on which two people play a bout on one machine.
#pragma once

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
        if (all_shown() && couch_.bout().winner()) context.navigator.open(route::CouchResult{});
    }

private:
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
};

}  // namespace sg
