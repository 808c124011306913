// The screen where two guests each take a seat by pressing a button on their own controller.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/couch/live_couch.hpp"
#include "session/duel/rule_choice.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class JoinScene final : public MenuScreen {
public:
    // `format` is the first plain game on offer.
    JoinScene(const Context& ctx, LiveCouch& couch, const LiveTournament& tournament, LiveParty& party,
              RuleChoice& rule_choice, Format format, route::Join to);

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
    // Gives each seat that has no guest to whoever has waited longest, or else to a newcomer.
    void fill_seats();
    // Makes guests of the newcomers. Until then, looking at this screen adds nobody to the guest list.
    void keep_newcomers();
    void swap_in(int seat, int by);
    std::vector<MenuItem> items();
    MenuItem start_item();
    bool take_seat(const Input& input);
    void start();
    std::string about() const;
    void draw_seat(Canvas& canvas, int seat) const;
    void draw_controller(Canvas& canvas, int seat, Rect card) const;
    void draw_waiting(Canvas& canvas) const;

    LiveCouch& couch_;
    LiveParty& party_;
    RuleChoice& rule_choice_;
    LocalGame game_;
    std::vector<std::optional<Format>> formats_{std::nullopt};  // the first is the game for stakes
    std::array<Entrant, 2> seats_;
    std::vector<Guest> guests_;
    // The challenger's seat, while it still has the loser's controller. Any free controller can take it over.
    std::optional<int> handed_over_;
    std::string loser_;
    std::array<float, 2> arrived_{1, 1};
};

}  // namespace sg
