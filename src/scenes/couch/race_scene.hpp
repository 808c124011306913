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
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override { entry_.step(); }
    void draw(Canvas& canvas) const override;

private:
    route::Pause pause_menu() const;
    bool is_turn_of(Controller controller) const;
    void follow_race();
    void begin();
    void submit();
    void draw_answer(Canvas& canvas) const;
    void draw_racer(Canvas& canvas, int seat) const;

    LiveCouch& couch_;
    VaultView vault_;  // without hints
    VaultDoor door_{*this};
    GuessEntry entry_;
    RangeBar bar_;
    std::string refusal_;
};

}  // namespace sg
