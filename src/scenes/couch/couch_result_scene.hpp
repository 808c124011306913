// The result screen of a couch bout (two people on one machine), which offers a rematch.
#pragma once

#include "core/versus/verdict.hpp"
#include "scenes/versus/bout_result.hpp"
#include "scenes/widgets/menu.hpp"
#include "scenes/widgets/particles.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class CouchResultScene final : public MenuScreen {
public:
    CouchResultScene(const Context& ctx, LiveCouch& couch)
        : MenuScreen(ctx, first_result_button),
          couch_(couch),
          bout_(couch.bout()),
          verdict_(couch.verdict()) {
        menu.set_items(items());
        if (!bout_.winner()) return;
        context.audio.play(Sound::MatchWon);
        fire_confetti(entities(), context.cosmetic);
    }

    std::string_view name() const override { return "couch_result"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }

    void draw(Canvas& canvas) const override {
        draw_bout_result(canvas, context.text, bout_, verdict_, {});
        menu.draw(canvas);
    }

private:
    void back() override {}  // one of the buttons must be chosen

    std::vector<MenuItem> items() const {
        const auto rematch = [this] {
            couch_.rematch();
            context.navigator.close();
        };
        return {{"menu.rematch", "rematch", rematch},
                go_item(context, "menu.change_seats", "people", route::Join{}),
                title_item(context)};
    }

    LiveCouch& couch_;
    Bout bout_;
    Verdict verdict_;
};

}  // namespace sg
