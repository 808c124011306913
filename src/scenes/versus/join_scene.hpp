// The screen where two people each take a seat by pressing a button on their own controller.
#pragma once

#include "core/versus/bout.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/couch/live_couch.hpp"
#include "session/duel/rule_choice.hpp"
#include "session/profile/memos.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class JoinScene final : public MenuScreen {
public:
    JoinScene(const Context& ctx, LiveCouch& couch, const LiveTournament& tournament, const Memos& memos,
              RuleChoice& rule_choice, Format format, LocalGame game);

    std::string_view name() const override { return "join"; }
    std::optional<Mode> mode() const override {
        return game_ == LocalGame::Tournament ? Mode::Tournament : Mode::Versus;
    }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    InputMode controls() const override { return InputMode::Join; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::array<Entrant, 2> entrants() const;
    std::vector<MenuItem> items();
    bool take_seat(const Input& input);
    void start();
    void draw_seat(Canvas& canvas, int seat) const;

    LiveCouch& couch_;
    const LiveTournament& tournament_;
    const Memos& memos_;
    RuleChoice& rule_choice_;
    LocalGame game_;
    Format format_;
    bool both_seated_ = false;
    std::array<float, 2> arrived_{1, 1};
};

}  // namespace sg
