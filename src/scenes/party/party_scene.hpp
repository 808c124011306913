// The guest list with the evening's tally. Guests are added and changed here, and the evening is ended.
#pragma once

#include "scenes/screen.hpp"
#include "session/party/live_party.hpp"

namespace sg {

class PartyScene final : public Screen {
public:
    PartyScene(const Context& ctx, LiveParty& party);

    std::string_view name() const override { return "party"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    // The buttons are the first places that can have the focus, and the guests follow them.
    enum class Command : std::uint8_t { AddGuest, ChooseGame, Awards };
    static constexpr int command_count = 3;

    int place_count() const { return command_count + static_cast<int>(tally_.size()); }
    Rect area_of(int place) const;
    int nearest_toward(Vec2 heading) const;
    bool is_possible(Command command) const;
    void activate();
    void toggle_here();
    // Reads the tally again. The focus stays on its guest, wherever they now stand.
    void follow_tally();
    void draw_command(Canvas& canvas, Command command) const;
    void draw_standing(Canvas& canvas, const Standing& standing, Rect card) const;

    LiveParty& party_;
    std::vector<Standing> tally_;
    int focus_ = 0;
    std::array<Glide, 2> focus_centre_;
};

}  // namespace sg
