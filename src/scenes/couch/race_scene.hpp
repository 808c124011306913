// A Vault race: two people take turns on one secret.
#pragma once

#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/range_bar.hpp"
#include "scenes/vault/vault_door.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class RaceScene final : public Screen {
public:
    RaceScene(const Context& ctx, LiveCouch& couch);

    std::string_view name() const override { return "race"; }
    std::optional<Mode> mode() const override { return Mode::Race; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    std::optional<Music> music() const override { return Music::Vault; }
    InputMode controls() const override { return InputMode::Dial; }
    std::vector<Hint> hints() const override { return entry_.hints(Race::range); }
    void handle(const Input& input) override;
    void update() override;
    void animate() override { entry_.step(); }
    void draw(Canvas& canvas) const override;

private:
    route::Pause pause_menu() const;
    bool is_turn_of(Controller controller) const;
    void follow_race();
    void follow_rematch();
    void submit();
    void finish();
    void draw_answer(Canvas& canvas) const;
    void draw_racer(Canvas& canvas, int seat) const;

    LiveCouch& couch_;
    std::optional<int> match_;
    // Copies, so that the screen can still be drawn while it fades out.
    Bout bout_;
    Race race_;  // without hints
    VaultDoor door_{*this};
    GuessEntry entry_;
    RangeBar bar_;
    std::string refusal_;
    bool finale_done_ = false;
};

}  // namespace sg
