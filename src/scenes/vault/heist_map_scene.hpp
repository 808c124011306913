// The heist's street: its buildings, the safes of one of them, and the law of the safe in focus.
#pragma once

#include "scenes/screen.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class HeistMapScene final : public Screen {
public:
    HeistMapScene(const Context& ctx, LiveVault& vault);

    std::string_view name() const override { return "heist"; }
    std::optional<Mode> mode() const override { return Mode::Vault; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::optional<Music> music() const override { return Music::Vault; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"},
                {Action::NextTab, "heist.hint_building"},
                {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    const std::vector<Building>& buildings() const { return vault_.heist().buildings; }
    const Building& building() const { return buildings()[building_]; }
    bool reachable(const HeistSafe& safe) const {
        return within_reach(vault_.heist(), vault_.heist_stars(), safe.id);
    }
    void focus(int building, int safe);
    void step_along(int by);
    void enter();
    void draw_building(Canvas& canvas, int index) const;
    void draw_tile(Canvas& canvas, int index) const;
    void draw_details(Canvas& canvas) const;

    const LiveVault& vault_;
    int building_ = 0;
    int safe_ = 0;
    int par_ = 0;  // of the safe in focus
    Glide building_shown_;
    Glide safe_shown_;
    float tiles_in_ = 1;
};

}  // namespace sg
