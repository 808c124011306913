// The evening's awards, given one at a time, each with its evidence.
#pragma once

#include "core/party/honours.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/party/live_party.hpp"

namespace sg {

class HonoursScene final : public MenuScreen {
public:
    // Shows this evening's awards, or the last evening's if nothing has been played since.
    HonoursScene(const Context& ctx, LiveParty& party);

    std::string_view name() const override { return "honours"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::optional<Music> music() const override { return Music::Tournament; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    // The last page follows the awards, and has the menu that ends the evening.
    int last_page() const { return static_cast<int>(honours_.size()); }
    Rect medal_area(int page) const;
    void turn_to(int page);
    void tell_winner();
    void draw_honour(Canvas& canvas, const Honour& honour) const;
    void draw_summary(Canvas& canvas) const;

    bool looks_back_;
    std::vector<Guest> guests_;
    std::vector<Standing> tally_;
    std::vector<Honour> honours_;
    int page_ = 0;
    float arrived_ = 0;
    // The first time that an award is shown, its winner is held back for a moment.
    float suspense_seconds_ = 0;
    int pages_told_ = 0;
    float told_ = 1;
};

}  // namespace sg
