// The result of a couch bout or a race, with the evening's tally. The winner can stay on.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class CouchResultScene final : public MenuScreen {
public:
    CouchResultScene(const Context& ctx, LiveCouch& couch, const LiveParty& party, LocalGame game);

    std::string_view name() const override { return "couch_result"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    void back() override {}  // one of the buttons must be chosen
    // Returns the guest who has waited longest, if the game had a winner for them to face.
    std::optional<Guest> challenger() const;
    std::vector<MenuItem> items() const;
    void draw_winner(Canvas& canvas) const;
    void draw_race(Canvas& canvas, Rect card) const;

    LiveCouch& couch_;
    const LiveParty& party_;
    LocalGame game_;
    Bout bout_;
    Race race_;
    std::optional<int> winner_;
    Verdict verdict_;
    // The guest list can be opened over this screen, and the evening ended from there.
    std::vector<Guest> guests_;
    std::size_t games_;
    std::vector<Standing> tally_;
    float crowned_ = 0;
};

}  // namespace sg
